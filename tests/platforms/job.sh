# shellcheck shell=bash
# The main job, for a window that is open on inputs/serial-42.txt and has the keyboard.
# The caller defines `run` for the subcommands, and `save_as FILE` for the open save dialog.
# SHOTS names a folder for screenshots.

shoot() { [[ -z ${SHOTS:-} ]] || import -window root "$SHOTS/$1.png"; }
same_pixels() { compare -metric AE "$1" "$2" null:; }

# do_main_job NAME THEME
do_main_job() {
  press Prior Prior Next
  shoot "$1"
  press ctrl+e
  save_as "$scratch/stepped.png"
  run export --serial 43 --size 12 --theme "$2" -o - >"$scratch/expected.png"
  eventually same_pixels "$scratch/stepped.png" "$scratch/expected.png"
  echo "- a file opens, the serial steps, and the export is that serial's figure"
  run solve inputs/serial-42.txt inputs/full-size.txt | tr -d '\r' >"$scratch/answers"
  for answer in 21,61 232,251,12 7755 396; do grep -qE "Part .: $answer( |$)" "$scratch/answers"; done
  echo "- the answers are right"
}
