//! A search that shares the main loop: a slice at a time, with its solutions sent through a queue.

#![no_std]
#![no_main]

use heapless::spsc::{Producer, Queue};
use queens_core::{Board, Search, Solution, Step, check};
use queens_firmware::{entry, finish, println};
use static_cell::ConstStaticCell;

/// The most steps in one turn of the loop. `docs/firmware.md` gives their cost.
const SLICE: u32 = 100;

static SEARCH: ConstStaticCell<Search<8>> = ConstStaticCell::new(Search::new(Board::new()));
static QUEUE: ConstStaticCell<Queue<Solution<8>, 4>> = ConstStaticCell::new(Queue::new());

/// Does a bounded amount of work, and says whether any is left. A timer interrupt could call it.
fn tick(search: &mut Search<8>, queue: &mut Producer<'_, Solution<8>>) -> bool {
    // The search waits while the queue is full, so no solution is lost.
    if !queue.ready() {
        return true;
    }
    match search.advance(SLICE) {
        Step::Found(solution) => queue.enqueue(solution).is_ok(),
        Step::Paused => true,
        Step::Done => false,
    }
}

#[entry]
fn main() -> ! {
    let search = SEARCH.take();
    let (mut producer, mut consumer) = QUEUE.take().split();
    let (mut turns, mut received, mut last, mut right) = (0u32, 0, None, true);

    while tick(search, &mut producer) || consumer.ready() {
        // Feed the watchdog here.
        turns += 1;

        // A slow reader, such as a display, that takes one solution every third turn.
        if turns.is_multiple_of(3)
            && let Some(solution) = consumer.dequeue()
        {
            right &= check(solution.columns()).is_ok() && last < Some(solution);
            last = Some(solution);
            received += 1;
        }
    }

    println!("{received} solutions in {turns} turns");
    finish(right && received == 92)
}
