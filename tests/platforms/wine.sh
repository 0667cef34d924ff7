# shellcheck shell=bash
# A private Wine, on a private X desktop. Source this file after desktop.sh, then call start_wine.

start_wine() {
  start_desktop 1440x900
  export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
  trap 'wineserver --kill || true; stop_desktop' EXIT
  wineboot --init >>"$scratch/log" 2>&1
  # Wine 8 lacks this library, which Rust's own imports.
  x86_64-w64-mingw32-gcc -shared -x c - -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" -ladvapi32 <<'C'
unsigned char SystemFunction036(void *bytes, unsigned long length);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long length) { return SystemFunction036(bytes, length); }
C
}
