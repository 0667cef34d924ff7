//! A control's whole connection to the state: it reads, and it asks. It never changes anything.

use std::cell::RefCell;

use crate::state::action::Action;
use crate::state::command::Command;
use crate::state::export::Export;
use crate::state::{Session, Shown};

pub enum Request {
    Apply(Action),
    Run(Command),
    /// Asks where, and then saves.
    SaveAs(Box<Export>),
}

/// Requests, in the order in which they were made.
#[derive(Default)]
pub struct Outbox(RefCell<Vec<Request>>);

impl Outbox {
    pub fn link<'a>(&'a self, session: &'a Session) -> Link<'a> {
        Link { session, outbox: self }
    }

    pub fn take(&self) -> Vec<Request> {
        self.0.take()
    }
}

#[derive(Clone, Copy)]
pub struct Link<'a> {
    pub session: &'a Session,
    outbox: &'a Outbox,
}

impl<'a> Link<'a> {
    pub fn shown(self) -> Shown<'a> {
        self.session.shown()
    }

    pub fn send(self, action: impl Into<Action>) {
        self.request(Request::Apply(action.into()));
    }

    pub fn run(self, command: Command) {
        self.request(Request::Run(command));
    }

    pub fn save_as(self, export: Export) {
        self.request(Request::SaveAs(Box::new(export)));
    }

    fn request(self, request: Request) {
        self.outbox.0.borrow_mut().push(request);
    }
}
