//! What the app has to tell the user: problems that stay, and news that passes.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::input::Notice;
use crate::text::Problem;
use crate::wording::file_name;

const TOAST_TIME: Duration = Duration::from_secs(6);

/// What an alert is about. Only news of the same topic replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Opening,
    Saving,
    Fault,
}

#[derive(Clone, Debug)]
pub struct Alert {
    pub title: String,
    pub problem: Problem,
    pub topic: Topic,
}

pub struct Toast {
    pub text: String,
    /// Whether something was refused or did not work.
    pub is_warning: bool,
    until: Instant,
}

#[derive(Default)]
pub struct Messages {
    /// The newest is last, and there is at most one for each topic.
    alerts: Vec<Alert>,
    pub toast: Option<Toast>,
}

impl Messages {
    pub fn alert(&self) -> Option<&Alert> {
        self.alerts.last()
    }

    pub fn raise(&mut self, topic: Topic, title: impl Into<String>, problem: Problem) {
        log::warn!("An alert is on show, of the topic {topic:?}");
        self.settle(topic);
        self.alerts.push(Alert { title: title.into(), problem, topic });
    }

    pub fn raise_failed_save(&mut self, path: &Path, problem: Problem) {
        self.raise(Topic::Saving, format!("Could not save {}", file_name(path)), problem);
    }

    pub fn settle(&mut self, topic: Topic) {
        self.alerts.retain(|alert| alert.topic != topic);
    }

    pub fn confirm(&mut self, text: impl Into<String>) {
        self.toast = Some(Toast { text: text.into(), is_warning: false, until: Instant::now() + TOAST_TIME });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.toast = Some(Toast { text: text.into(), is_warning: true, until: Instant::now() + TOAST_TIME });
    }

    pub fn expire(&mut self) {
        self.toast.take_if(|toast| toast.until <= Instant::now());
    }

    pub fn next_due(&self) -> Option<Instant> {
        self.toast.as_ref().map(|toast| toast.until)
    }
}

/// Why an input is no longer what its file holds. The input owns it, so the two last equally long.
pub struct Outdated {
    pub problem: Problem,
    /// Whether the user has closed the banner. The side panel goes on saying it.
    pub is_dismissed: bool,
}

impl Outdated {
    pub fn new(problem: Problem) -> Self {
        Self { problem, is_dismissed: false }
    }

    /// For an input whose file the other page has taken over.
    pub fn by_other_puzzle() -> Self {
        Self { problem: Problem::new("It now reads as the other puzzle.", ""), is_dismissed: true }
    }
}

/// What the reader overlooked in a file. One that was dismissed stays so through a reload.
#[derive(Clone, Default)]
pub struct Notices {
    all: Vec<Notice>,
    dismissed: Vec<Notice>,
}

impl Notices {
    pub fn shown(&self) -> Vec<Notice> {
        self.all.iter().filter(|notice| !self.dismissed.contains(notice)).cloned().collect()
    }

    pub fn replace(&mut self, notices: Vec<Notice>) {
        self.all = notices;
    }

    pub fn dismiss(&mut self, notice: Notice) {
        self.dismissed.push(notice);
    }
}
