//! Jobs in another memory, and what the player is told when one fails.

use baghchal_core::engine::Engine;
use baghchal_core::tablebase::books::Books;
use baghchal_core::tablebase::files::Table;

use super::driver::Driver;
use crate::api::Event;
use crate::runtime::{Job, run_exported};

#[test]
fn a_missing_or_damaged_table_is_named_and_the_game_can_go_on() {
    let jobs: [(fn(), &str); 2] = [
        (|| _ = Table::new("new.bin").bytes(), "the file new.bin, which is missing"),
        (|| _ = Books::new(b"junk"), "the file books.bin, which is damaged"),
    ];
    for (job, cause) in jobs {
        let mut driver = Driver::new();
        driver.play("c1");
        let _pending = driver.app.cx.start_job(Job::Fail(job));
        driver.send(Event::Tick);
        driver.see(cause);
        driver.press("Try again");
        driver.wait(1000);
        driver.see("Your turn");
    }
}

#[test]
fn a_job_crosses_to_another_memory_as_bytes_and_bytes_that_are_no_job_are_a_failure() {
    for is_garbled in [false, true] {
        let mut driver = Driver { holds_work: true, ..Driver::new() };
        driver.play("c1");
        let job = driver.app.worker().export_next().unwrap();
        let request = if is_garbled { &job.request()[..9] } else { job.request() };
        let result = run_exported(request, &mut Engine::new());
        driver.app.worker().finish(job, result.as_deref());
        driver.wait(2000);
        driver.see(if is_garbled { "could not finish thinking" } else { "Your turn" });
    }
}
