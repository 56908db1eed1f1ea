//! The routes under `/v1`. Each file declares its fields, calls the solver, and shapes the reply.

mod analyze;
mod analyze_batch;
mod describe;
mod exercises;
mod formula;
mod grade;
mod graphs;
mod hint;
mod homework;
mod homework_answer;
mod homework_class;
mod homework_mark;
mod line;
mod moves;
mod play;
mod review;
mod rulesets;
mod sheet;
mod survey;
mod table;

use super::Route;

pub static ROUTES: &[Route] = &[
    analyze::ROUTE,
    analyze_batch::ROUTE,
    survey::ROUTE,
    formula::ROUTE,
    rulesets::ROUTE,
    describe::ROUTE,
    moves::ROUTE,
    play::ROUTE,
    hint::ROUTE,
    line::ROUTE,
    review::ROUTE,
    table::ROUTE,
    graphs::OF_POSITION,
    graphs::KERNEL,
    graphs::SUM,
    grade::ONE,
    grade::BATCH,
    sheet::ROUTE,
    exercises::ROUTE,
    homework_class::ROUTE,
    homework::ROUTE,
    homework_answer::ROUTE,
    homework_mark::ROUTE,
];
