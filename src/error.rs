//! Why a request is refused.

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
    /// The cause and what to do. In lower case, it is a sentence whose subject is `field`.
    pub detail: String,
    /// The path of the field at fault, such as `position.piles[2]`.
    pub field: Option<String>,
    /// True if a batch cannot blame this on one submission and go on.
    pub ends_request: bool,
    pub particulars: Option<Box<Particulars>>,
}

/// What some errors know beyond their detail.
#[derive(Clone, Debug, Default)]
pub struct Particulars {
    /// Where the mistake in a text is, in characters from 1.
    pub column: Option<usize>,
    /// The headers of a sheet.
    pub columns: Option<Vec<String>>,
    /// Legal moves, as JSON.
    pub allowed: Option<Box<serde_json::value::RawValue>>,
    /// The cause, to be told in the caller's language.
    pub sentences: Vec<Phrase>,
    /// The caller's, once that is known.
    pub language: Option<&'static Language>,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        Self { code, detail: detail.into(), field: None, ends_request: false, particulars: None }
    }

    pub fn invalid(field: impl Into<String>, detail: impl Into<String>) -> Self {
        Self::new(Code::InvalidField, detail).at(field)
    }

    /// A fault of the value being read: `complaint("is negative.")`. `within` adds the field.
    pub fn complaint(predicate: impl Into<String>) -> Self {
        Self::new(Code::InvalidField, predicate)
    }

    pub fn beyond_limits(detail: impl Into<String>) -> Self {
        Self::new(Code::BeyondLimits, detail)
    }

    pub fn malformed(detail: impl Into<String>) -> Self {
        Self::new(Code::MalformedBody, detail)
    }

    pub fn at(self, field: impl Into<String>) -> Self {
        Self { field: Some(field.into()), ..self }
    }

    /// An error whose detail is these sentences in English.
    pub fn told(code: Code, sentences: Vec<Phrase>) -> Self {
        let error = Self::new(code, Language::english().join(&sentences, " "));
        sentences.into_iter().fold(error, Self::saying)
    }

    /// Adds a sentence for a person. Where the detail's subject is the field, the sentence follows the field's label.
    pub fn saying(self, sentence: Phrase) -> Self {
        self.with(|particulars| particulars.sentences.push(sentence))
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

    pub fn is_about_its_field(&self) -> bool {
        self.detail.starts_with(char::is_lowercase)
    }

    /// As a whole sentence.
    pub fn full_detail(&self) -> String {
        match &self.field {
            _ if !self.is_about_its_field() => self.detail.clone(),
            Some(field) => format!("`{field}` {}", self.detail),
            None => format!("The body {}", self.detail),
        }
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
