//! What the body of a POST holds: JSON, a form, a file, or the arcs of a graph.

use std::borrow::Cow;
use std::convert::Infallible;
use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8};
use flate2::bufread::MultiGzDecoder;
use futures_util::{FutureExt, stream};
use percent_encoding::percent_decode_str;

use super::arc_lines;
use super::call::{Call, Input};
use crate::budget::{Lane, steps};
use crate::error::{Code, Error, Result, excerpt};
use crate::request::gzip;
use crate::solve::Work;
use crate::text::language::phrase;

pub const BODY_BYTES: usize = 8 << 20;
/// Every field of the longest homework's sheet, several times over.
const FORM_PARTS: usize = 2_000;

/// A browser fills in a field of this name by itself.
const FORMS_CHARSET: &str = "_charset_";

#[derive(Default)]
pub struct Body<'a> {
    pub json: Option<Cow<'a, str>>,
    /// These count as the query.
    pub form: Vec<(String, String)>,
    pub file: Cow<'a, [u8]>,
    /// Of the file, if its sender named one.
    pub charset: Option<String>,
}

impl<'a> Body<'a> {
    pub fn of(
        bytes: Option<&'a [u8]>,
        call: &Call,
        input: Input,
        is_field: &dyn Fn(&str) -> bool,
    ) -> Result<Self> {
        let Some(bytes) = bytes else { return Ok(Self::default()) };
        // Some clients name this type for a body that is nothing of the kind.
        if let Some(boundary) = call.boundary.as_ref().filter(|&boundary| is_parted_by(bytes, boundary)) {
            let parts = Self::of_parts(bytes.to_vec(), boundary, input, is_field).now_or_never();
            return parts.unwrap_or_else(|| Err(Error::malformed(phrase!("damaged-upload"))));
        }
        if input == Input::Sheet {
            return Ok(Self { file: bytes.into(), charset: call.charset.clone(), ..Self::default() });
        }
        let text = decode(bytes, UTF_8).ok_or_else(|| Error::malformed(phrase!("need-utf8")))?;
        let is_name = |name: &str| {
            !name.is_empty()
                && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_[]%".contains(&byte))
        };
        Ok(match text.trim() {
            "" if !call.query.is_empty() => Self::default(),
            form if form.split_once('=').is_some_and(|(name, _)| is_name(name)) => {
                percent_decode_str(form).decode_utf8().map_err(|_| Error::malformed(phrase!("need-utf8")))?;
                let form = pairs(form).into_iter().filter(|(name, _)| name != FORMS_CHARSET).collect();
                Self { form, ..Self::default() }
            }
            lines if input == Input::Graph && arc_lines::is_meant(lines) => Self {
                json: Some(arc_lines::as_json(&text, arc_lines::Reading::Tidied)?.into()),
                ..Self::default()
            },
            _ => Self { json: Some(text), ..Self::default() },
        })
    }

    async fn of_parts(
        bytes: Vec<u8>,
        boundary: &str,
        input: Input,
        is_field: &dyn Fn(&str) -> bool,
    ) -> Result<Self> {
        let damaged = |error: multer::Error| {
            Error::malformed(phrase!("damaged-upload")).hinting(format!("The form cannot be read: {error}."))
        };
        let mut parts = multer::Multipart::new(stream::iter([Ok::<_, Infallible>(bytes)]), boundary);
        let mut body = Self::default();
        while let Some(part) = parts.next_field().await.map_err(damaged)? {
            let name = part.name().unwrap_or_default().to_owned();
            if part.index() == FORM_PARTS {
                return Err(Error::beyond_limits(phrase!("too-many", most = FORM_PARTS)));
            }
            let charset = part.content_type().and_then(|kind| Some(kind.get_param("charset")?.to_string()));
            // Some clients give every field a file name.
            if !matches!(input, Input::Sheet | Input::JsonOrSheet)
                || name != "file" && (part.file_name().is_none() || is_field(&name) || name == FORMS_CHARSET)
            {
                let encoding =
                    charset.and_then(|label| Encoding::for_label(label.as_bytes())).unwrap_or(UTF_8);
                let bytes = part.bytes().await.map_err(damaged)?;
                let Some(value) = decode(&bytes, encoding).map(Cow::into_owned) else {
                    return Err(Error::malformed(phrase!("need-utf8")).at(excerpt(&name)));
                };
                // A browser sends the fields that were left empty too.
                if !value.is_empty() && name != FORMS_CHARSET {
                    body.form.push((name, value));
                }
                continue;
            }
            match (part.bytes().await.map_err(damaged)?, body.file.is_empty()) {
                (file, _) if file.is_empty() => {}
                (file, true) => {
                    body.file = file.to_vec().into();
                    body.charset = charset;
                }
                (_, false) => {
                    return Err(Error::invalid(name, phrase!("second-file")));
                }
            }
        }
        if input == Input::Sheet && body.file.is_empty() {
            return Err(
                Error::malformed(phrase!("need-file")).hinting("With curl, send it as -F file=@class.csv.")
            );
        }
        Ok(body)
    }
}

pub fn too_large() -> Error {
    Error::new(Code::BodyTooLarge, phrase!("body-too-large", most = BODY_BYTES >> 20))
}

pub fn unpacked(packed: &[u8], work: &Work<'_>) -> Result<Vec<u8>> {
    unpacked_by(MultiGzDecoder::new(packed), work)?.map_err(|error| {
        Error::malformed(phrase!("damaged-upload"))
            .hinting(format!("It cannot be unpacked as gzip: {error}."))
    })
}

/// No further than this lane could go on to read.
pub fn unpacked_by(decoder: impl Read, work: &Work<'_>) -> Result<io::Result<Vec<u8>>> {
    let most =
        usize::try_from(work.lane.allowance() / steps::BODY_BYTE).unwrap_or(usize::MAX).min(BODY_BYTES);
    let unpacked = gzip::within(decoder, most).transpose();
    unpacked.ok_or_else(|| if most < BODY_BYTES { Lane::give_up() } else { too_large() })
}

fn is_parted_by(bytes: &[u8], boundary: &str) -> bool {
    let mut lines = bytes.split(|&byte| byte == b'\n').take(10);
    lines.any(|line| line.strip_prefix(b"--").is_some_and(|rest| rest.starts_with(boundary.as_bytes())))
}

/// Of a query or a form.
pub fn pairs(encoded: &str) -> Vec<(String, String)> {
    form_urlencoded::parse(encoded.as_bytes()).into_owned().collect()
}

/// A byte-order mark overrides the encoding, and is dropped.
pub fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Option<Cow<'a, str>> {
    let (text, _, malformed) = encoding.decode(bytes);
    (!malformed).then_some(text)
}
