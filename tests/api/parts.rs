//! The server's queues and limits by themselves, in states that a caller cannot bring about at will.

use std::panic::{AssertUnwindSafe, catch_unwind};

use bachet::internals::server::{MEMORY_BYTES, Queue, Room, SMALL_BYTES, Transfers, replies_beside_a_bug};
use bachet::internals::{Caller, Code, Fuel, checkpoint};
use futures_util::FutureExt;

#[test]
fn a_panic_in_any_lane_is_a_problem_reply_and_harms_no_other_request() {
    let problem = (500, "application/problem+json".to_owned());
    assert_eq!(
        replies_beside_a_bug(&["/bug?piles=1", "/bug", "/v1/analyze?piles=100000&takes=squares"]),
        [problem.clone(), problem, (200, "application/json".to_owned())]
    );
}

#[test]
fn a_full_queue_is_busy_and_a_caller_who_leaves_frees_a_place_or_a_turn() {
    actix_web::rt::System::new().block_on(async {
        let queue = Queue::new(1, 1);
        let mut endless = Box::pin(queue.run(|| {
            loop {
                checkpoint()
            }
        }));
        let mut waiting = Box::pin(queue.run(|| 7));
        assert!((&mut endless).now_or_never().is_none() && (&mut waiting).now_or_never().is_none());
        assert_eq!((queue.running(), queue.waiting()), (1, 1));
        assert_eq!(queue.run(|| 8).await.expect_err("no room").code, Code::Busy);
        drop(waiting);
        assert_eq!(queue.waiting(), 0);
        drop(endless);
        assert_eq!(queue.run(|| 9).await.ok(), Some(9));
    });
}

#[test]
fn transfers_share_one_limit_and_a_short_reply_is_exempt() {
    let transfers = Transfers::default();
    let mut first = Room::default();
    let mut second = Room::default();
    assert!(transfers.grow(&mut first, MEMORY_BYTES / 2).is_ok());
    assert!(transfers.grow(&mut first, MEMORY_BYTES).is_ok());
    assert!(transfers.grow(&mut second, 0).is_ok() && transfers.send(vec![0; SMALL_BYTES]).is_ok());
    assert_eq!(transfers.grow(&mut second, 1).expect_err("no room").code, Code::Busy);
    drop(first);
    assert!(transfers.grow(&mut second, SMALL_BYTES + 1).is_ok());
}

#[test]
fn a_repeated_pass_is_counted_and_stops_once_its_caller_has_left() {
    let fuel = Fuel::new(10);
    assert_eq!((fuel.repeating(|| fuel.burn(500)), fuel.left(), fuel.repeated()), (Ok(()), 10, 500));
    let pass = Caller::default().served_by(|| fuel.repeating(|| fuel.burn(1)));
    assert!(catch_unwind(AssertUnwindSafe(pass)).is_err());
}

#[test]
fn a_lane_gives_up_past_its_room_and_the_work_sees_only_its_own_limit() {
    let fuel = Fuel::in_a_lane(1_000, 10);
    assert!(fuel.burn(1_001).is_err());
    assert_eq!(fuel.at_most(100, |share| (share.burn(10), share.left())), (Ok(()), 90));
    assert_eq!(fuel.left(), 990);
    assert!(catch_unwind(AssertUnwindSafe(|| fuel.burn(1))).is_err());
}
