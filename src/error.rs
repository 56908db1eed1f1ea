//! Why a request is refused. The words of each cause stand once, in `locales/*/problems.ftl`.

use crate::text::language::{Language, Phrase};

/// The cause of an error, as a program reads it. `api::problem` gives each its status and title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    MalformedBody,
    InvalidField,
    NotFound,
    MethodNotAllowed,
    Timeout,
    BodyTooLarge,
    IllegalMove,
    MethodNotApplicable,
    NoSuchPosition,
    BeyondLimits,
    Internal,
    Busy,
}

#[derive(Clone, Debug)]
pub struct Error {
    pub code: Code,
    /// The cause and what to do.
    pub sentences: Vec<Phrase>,
    /// The path of the field at fault, such as `position.piles[2]`.
    pub field: Option<String>,
    /// True if the sentences call the field "this", and so must follow its name.
    pub is_about_its_field: bool,
    /// True if a batch cannot blame this on one submission and go on.
    pub ends_request: bool,
    pub particulars: Option<Box<Particulars>>,
}

/// What only some errors know.
#[derive(Clone, Debug, Default)]
pub struct Particulars {
    /// Where the mistake in a text is, in characters from 1.
    pub column: Option<usize>,
    /// The headers of a sheet.
    pub columns: Option<Vec<String>>,
    /// Legal moves, as JSON.
    pub allowed: Option<Box<serde_json::value::RawValue>>,
    /// What only a programmer can use, in English.
    pub hint: Option<String>,
    /// The caller's language, once that is known.
    pub language: Option<&'static Language>,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub fn told(code: Code, sentences: Vec<Phrase>) -> Self {
        Self {
            code,
            sentences,
            field: None,
            is_about_its_field: false,
            ends_request: false,
            particulars: None,
        }
    }

    pub fn new(code: Code, cause: Phrase) -> Self {
        Self::told(code, vec![cause])
    }

    /// A fault of the value that is being read. `within` adds its field.
    pub fn complaint(cause: Phrase) -> Self {
        Self { is_about_its_field: true, ..Self::new(Code::InvalidField, cause) }
    }

    pub fn invalid(field: impl Into<String>, cause: Phrase) -> Self {
        Self::complaint(cause).at(field)
    }

    pub fn beyond_limits(cause: Phrase) -> Self {
        Self::new(Code::BeyondLimits, cause)
    }

    pub fn malformed(cause: Phrase) -> Self {
        Self::new(Code::MalformedBody, cause)
    }

    pub fn past_a_limit(self) -> Self {
        Self { code: Code::BeyondLimits, ..self }
    }

    pub fn at(self, field: impl Into<String>) -> Self {
        Self { field: Some(field.into()), ..self }
    }

    pub fn saying(mut self, sentence: Phrase) -> Self {
        self.sentences.push(sentence);
        self
    }

    /// Adds to `detail` what a person on the page cannot use, such as how to write the request.
    pub fn hinting(self, hint: impl Into<String>) -> Self {
        self.with(|particulars| particulars.hint = Some(hint.into()))
    }

    pub fn with(mut self, add: impl FnOnce(&mut Particulars)) -> Self {
        add(self.particulars.get_or_insert_default());
        self
    }

    /// The first language that is given stays.
    pub fn told_in(self, language: &'static Language) -> Self {
        self.with(|particulars| _ = particulars.language.get_or_insert(language))
    }

    pub fn ending_request(self) -> Self {
        Self { ends_request: true, ..self }
    }

    /// Puts the field's path under `parent`, so that a reader need not know where it is nested.
    pub fn within(self, parent: &str) -> Self {
        let path = match &self.field {
            _ if self.ends_request => return self,
            None => parent.to_owned(),
            Some(index) if index.starts_with('[') => format!("{parent}{index}"),
            Some(name) => format!("{parent}.{name}"),
        };
        self.at(path)
    }

    pub fn within_item(self, index: usize) -> Self {
        self.within(&format!("[{index}]"))
    }
}

/// For work that may fail with no harm done, unless it has ended the request.
pub fn optional<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.ends_request => Err(error),
        result => Ok(result.ok()),
    }
}

/// The start of a caller's text, short enough to repeat in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
