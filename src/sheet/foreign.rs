//! Files that people send in place of a sheet.

use infer::MatcherType;

use crate::error::{Code, Error};
use crate::text::language::phrase;

/// Only for a file that could not be read, since a CSV file may begin like anything.
pub fn other_kind_of_file(bytes: &[u8]) -> Option<Error> {
    let kind = infer::get(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))?;
    let what = match (kind.matcher_type(), kind.extension()) {
        (MatcherType::Image, _) if str::from_utf8(bytes).is_err() => phrase!("file-is-a-picture"),
        (_, "pdf") => phrase!("file-is-a-pdf"),
        (_, "html") => phrase!("file-is-a-web-page"),
        _ => return None,
    };
    Some(Error::told(Code::MalformedBody, vec![what, phrase!("formats-taken")]))
}
