//! `/v1/homework/class`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::route::{Input, Request, Route};
use crate::budget::Buffer;
use crate::error::Result;
use crate::school::class_import::{ListedPupil, read_class_list};
use crate::school::class_sheet::FILE_FIELDS;
use crate::solve::Work;
use crate::wire::format::Format;
use crate::wire::schema;

pub const ROUTE: Route = Route {
    path: "/v1/homework/class",
    operation: "readClass",
    tag: "teach",
    summary: "Read a class list from a gradebook's export, or from a name on each line",
    input: Input::Sheet,
    fields: &[FILE_FIELDS],
    formats: &[Format::Json],
    example: "{}",
    reply_schema: schema::reply::<ClassReply>,
    answer,
};

#[derive(Serialize, ToSchema)]
#[schema(as = ClassList)]
struct ClassReply {
    pupils: Vec<ListedPupil>,
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let pupils = read_class_list(request, work)?;
    Buffer::json(work.lane, &ClassReply { pupils })
}
