//! Work that is cancelled, overtaken or broken.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use gridlens::internals::{App, Input, Store, Workers};

use super::Rig;
use crate::maps::{SQUEEZE, TINY};

#[test]
fn dropping_a_task_stops_its_work() {
    let (alive, ended) = mpsc::channel::<()>();
    let task = Workers::new(Arc::new(|| {})).start("Working", move |progress| {
        let _alive = alive;
        for _ in 0..20_000 {
            progress.report(1, 2);
            std::thread::sleep(Duration::from_millis(5));
        }
    });
    drop(task);
    assert_eq!(ended.recv_timeout(Duration::from_secs(30)), Err(mpsc::RecvTimeoutError::Disconnected));
}

#[test]
fn a_cancelled_task_has_no_result_even_if_it_had_finished() {
    let mut rig = Rig::showing(TINY);
    rig.start_opening(Input::pasted(SQUEEZE));
    rig.run_task(0);
    rig.cancel(0);
    assert_eq!((rig.answers(), rig.alert(), rig.task_count()), (Some((7, 4)), None, 0));
}

#[test]
fn a_stale_result_never_replaces_a_newer_one() {
    let mut rig = Rig::new();
    rig.start_opening(Input::pasted(SQUEEZE));
    rig.run_task(0);
    rig.open(Input::pasted(TINY));
    assert_eq!(rig.answers(), Some((7, 4)));
}

#[test]
fn work_that_panics_becomes_a_message() {
    let workers = Workers::launching(Arc::new(|| {}), |work| {
        work();
        Ok(())
    });
    let _task = workers.start("Thinking", |_| panic!("on purpose"));
    let app = App::new(Store::default(), workers);
    let alert = app.session.messages.alert().unwrap();
    assert_eq!(alert.title, "Thinking failed");
    assert!(alert.problem.cause.contains("fault: on purpose"));
}
