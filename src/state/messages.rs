//! What the session has to tell the user: problems that stay, and news that passes.

use std::time::{Duration, Instant};

use super::Puzzle;
use crate::input::Problem;

const TOAST_TIME: Duration = Duration::from_secs(6);

/// What an alert is about. Only news of the same topic replaces or settles it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Opening,
    Reloading(Puzzle),
    Exporting,
    Fault,
}

#[derive(Clone, Debug)]
pub struct Alert {
    pub title: String,
    pub problem: Problem,
    topic: Topic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Good,
    /// Something was refused or did not work.
    Bad,
}

pub struct Toast {
    pub text: String,
    pub news: News,
    until: Instant,
}

#[derive(Default)]
pub struct Messages {
    /// Newest last, and at most one for each topic.
    alerts: Vec<Alert>,
    toast: Option<Toast>,
}

impl Messages {
    pub fn alert(&self) -> Option<&Alert> {
        self.alerts.last()
    }

    pub fn toast(&self) -> Option<&Toast> {
        self.toast.as_ref()
    }

    pub(super) fn raise(&mut self, topic: Topic, title: impl Into<String>, problem: Problem) {
        self.settle(topic);
        self.alerts.push(Alert { title: title.into(), problem, topic });
    }

    pub(super) fn settle(&mut self, topic: Topic) {
        self.alerts.retain(|alert| alert.topic != topic);
    }

    pub(super) fn settle_all(&mut self) {
        self.alerts.clear();
    }

    pub(super) fn dismiss_alert(&mut self) {
        self.alerts.pop();
    }

    pub(super) fn confirm(&mut self, text: impl Into<String>) {
        self.tell(News::Good, text.into());
    }

    pub(super) fn warn(&mut self, text: impl Into<String>) {
        self.tell(News::Bad, text.into());
    }

    fn tell(&mut self, news: News, text: String) {
        self.toast = Some(Toast { text, news, until: Instant::now() + TOAST_TIME });
    }

    pub(super) fn dismiss_toast(&mut self) {
        self.toast = None;
    }

    pub(super) fn expire(&mut self) {
        self.toast.take_if(|toast| toast.until <= Instant::now());
    }

    pub(super) fn next_due(&self) -> Option<Instant> {
        self.toast.as_ref().map(|toast| toast.until)
    }
}
