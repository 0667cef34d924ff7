//! The settings file, which several windows share and which people edit by hand.
//!
//! An earlier version is brought up to this one as it is read. What is damaged stays so, to be reported.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use super::{Settings, VERSION};
use crate::app::session::autosave::Autosave;
use crate::files::{self, SaveError};
use crate::wording::{escaped_path, io_reason};

/// The default store keeps nothing.
#[derive(Default)]
pub struct Store {
    drafts_folder: Option<PathBuf>,
    latest: Settings,
    autosave: Option<Autosave<Settings>>,
    remark: Option<String>,
}

/// What the file holds.
struct Stored {
    /// It has every field of this release, all valid, and any others as they were.
    json: Value,
    /// What had to be reset, in a sentence.
    damage: Option<String>,
}

impl Store {
    /// The store in the user's configuration folder.
    pub fn of_user() -> Self {
        let folders = directories::ProjectDirs::from("", "", "gridlens");
        folders.map_or_else(Self::default, |folders| Self::at(folders.config_dir().join("settings.json")))
    }

    pub fn at(path: PathBuf) -> Self {
        log::info!("The settings are in {}", escaped_path(&path));
        files::make_private(&path);
        files::make_private(&damaged_copy(&path));
        let drafts_folder = Some(path.with_file_name("drafts"));
        let stored = match Stored::read(&path) {
            Ok(stored) => stored,
            Err(error) => {
                let reason = io_reason(&error);
                let remark = format!("The settings are left as they are, and the defaults apply: {reason}.");
                return Self { drafts_folder, remark: Some(remark), ..Self::default() };
            }
        };
        let latest = stored.settings();
        let mut base = latest.clone();
        let autosave = Autosave::new(move |settings| {
            write_changes(&path, &base, &settings).map_err(|error| SaveError::Io(path.clone(), error))?;
            base = settings;
            Ok(())
        });
        if stored.damage.is_some() {
            autosave.save(latest.clone());
            autosave.flush();
        }
        Self { drafts_folder, latest, autosave: Some(autosave), remark: stored.damage }
    }

    pub fn settings(&self) -> &Settings {
        &self.latest
    }

    pub fn drafts_folder(&self) -> Option<&Path> {
        self.drafts_folder.as_deref()
    }

    /// Any trouble with loading or saving that the user has not heard of yet.
    pub fn take_remark(&mut self) -> Option<String> {
        self.remark.take().or_else(|| {
            let error = self.autosave.as_ref()?.take_error()?;
            Some(format!("The settings were not saved: {error}."))
        })
    }

    pub fn save_soon(&mut self, settings: &Settings) {
        if let Some(autosave) = &self.autosave
            && *settings != self.latest
        {
            self.latest = settings.clone();
            autosave.save(settings.clone());
        }
    }

    pub fn flush(&self) {
        if let Some(autosave) = &self.autosave {
            autosave.flush();
        }
    }
}

impl Stored {
    fn read(path: &Path) -> io::Result<Self> {
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok(Self { json: json!(Settings::default()), damage: None });
            }
            bytes => bytes?,
        };
        let defaults = json!(Settings::default());
        // Editors on Windows add a byte order mark, or save as UTF-16.
        let Ok(Value::Object(mut fields)) = serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0) else {
            let damage = "The settings were damaged, and have been reset.".to_owned();
            return Ok(Self { json: defaults, damage: Some(damage) });
        };
        let version = fields.remove("version").and_then(|version| version.as_u64()).unwrap_or(1);
        if version > VERSION.into() {
            return Err(io::Error::other("they belong to a later gridlens"));
        } else if version <= 1 {
            from_version_1(&mut fields);
        }
        let is_valid = |json: Value| serde_json::from_value::<Settings>(json).is_ok();
        let json = valid_part(&json!(fields), &defaults, &is_valid);
        fields.retain(|name, field| !is_valid(json!({ name: field })));
        let damaged: Vec<&str> = fields.keys().map(String::as_str).collect();
        let damage = format!("Some settings were damaged, and have been reset: {}.", damaged.join(", "));
        Ok(Self { json, damage: (!damaged.is_empty()).then_some(damage) })
    }

    fn settings(&self) -> Settings {
        serde_json::from_value(self.json.clone()).unwrap_or_default()
    }
}

/// Writes what differs between `base` and `latest`, and leaves the rest as any other window wrote it.
fn write_changes(path: &Path, base: &Settings, latest: &Settings) -> io::Result<()> {
    let lock = files::open_private(&path.with_extension("lock"))?;
    // Where the file system has no locks, only two writes in the same instant could lose a change.
    drop(lock.lock());
    let mut stored = Stored::read(path)?;
    if stored.damage.is_some() {
        files::write_private(&damaged_copy(path), &fs::read(path)?)?;
    }
    let latest = latest.with_lists_merged(base, &stored.settings());
    apply_changes(&mut stored.json, &json!(base), &json!(latest));
    files::write_private(path, &serde_json::to_vec_pretty(&stored.json)?)
}

fn apply_changes(stored: &mut Value, base: &Value, latest: &Value) {
    if let Value::Object(fields) = latest
        && base.is_object()
        && stored.is_object()
    {
        for (name, field) in fields {
            apply_changes(&mut stored[name], &base[name], field);
        }
    } else if latest != base {
        *stored = latest.clone();
    }
}

/// `value`, with each field that is missing or invalid taken from `default`, and invalid items left out.
fn valid_part(value: &Value, default: &Value, is_valid: &dyn Fn(Value) -> bool) -> Value {
    let mut kept = default.clone();
    match value {
        Value::Object(fields) if default.is_object() => {
            for (name, field) in fields {
                kept[name] = valid_part(field, &default[name], &|candidate| {
                    let mut whole = default.clone();
                    whole[name] = candidate;
                    is_valid(whole)
                });
            }
        }
        Value::Array(items) if default.is_array() => {
            kept = items.iter().filter(|item| is_valid(json!([item]))).cloned().collect();
        }
        _ if is_valid(value.clone()) => kept = value.clone(),
        _ => {}
    }
    kept
}

fn damaged_copy(path: &Path) -> PathBuf {
    path.with_extension("damaged.json")
}

/// Version 1 had one choice of what to hide for both puzzles, and an inspector where there is a side panel.
fn from_version_1(fields: &mut Map<String, Value>) {
    // A later file comes here too, if its version was deleted by hand.
    if let Some(hidden) = fields.get_mut("hidden")
        && hidden.get("pipes").is_none()
    {
        *hidden = json!({ "pipes": hidden, "power": hidden });
    }
    if let Some(inspector) = fields.remove("inspector") {
        let tool = match inspector["tool"].as_str() {
            Some("check-count" | "check-square" | "compare" | "test-serials") => Some("check"),
            Some("crossings") => Some("inside"),
            Some("row-scan") => Some("scan"),
            Some("arithmetic") => Some("cell-power"),
            other => other,
        };
        // A closed inspector left the answers on show, so the panel that now has them stays open.
        let mut panel = json!({ "tool": tool });
        if let Some(width) = inspector.get("width") {
            panel["width"] = width.clone();
        }
        fields.insert("panel".to_owned(), panel);
    }
}
