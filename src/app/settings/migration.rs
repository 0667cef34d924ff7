//! Bringing the settings of an earlier version up to this one. What is damaged stays so, to be reported.

use serde_json::{Map, Value, json};

/// Version 1 had one choice of what to hide for both puzzles, and an inspector where there is a side panel.
pub fn from_version_1(fields: &mut Map<String, Value>) {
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
