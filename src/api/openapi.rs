//! The OpenAPI document, built from the same declarations that the routes run on.

use std::sync::LazyLock;

use serde_json::Value;
use utoipa::openapi::path::{OperationBuilder, Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::request_body::RequestBodyBuilder;
use utoipa::openapi::{
    ComponentsBuilder, Content, ContentBuilder, HeaderBuilder, HttpMethod, InfoBuilder, LicenseBuilder,
    ObjectBuilder, OpenApi, OpenApiBuilder, Paths, RefOr, Required, ResponseBuilder, Schema, Server, Type,
};

use super::route::{FORMAT, Input, Route};
use super::routes::ROUTES;
use crate::request::field::{Field, Shape};
use crate::wire::format::Format;
use crate::wire::position::POSITION;
use crate::wire::problem::{self, Problem};
use crate::wire::schema::{self, Components, Inputs, of_type};

const ABOUT: &str = "Solves, explains, plays and grades take-away games.

Replies write integers exactly, also above 2^53; a request may give them as strings of digits. \
Expect later releases to add fields to replies, and values to `code`, `mistake` and `kind`. \
A body is at most 8 MiB, and a reply at most 64 MiB.";

/// The manual's own page, since this document is all that some readers get.
const DESCRIPTIONS: &str = include_str!("../../docs/descriptions.md");

const EXAMPLE_SHEET: &str = "student,piles,m,status,move\nA,21,3,win,1\nB,20,3,win,3\n";

/// The routes that are not about games: path, operation, summary and media type.
const SERVICE_ROUTES: [(&str, &str, &str, &str); 3] = [
    ("/healthz", "health", "Check that the service answers", "application/json"),
    ("/metrics", "metrics", "Read the metrics, for Prometheus", "text/plain"),
    ("/openapi.json", "openapi", "Read this document", "application/json"),
];

pub static DOCUMENT: LazyLock<String> =
    LazyLock::new(|| document().to_pretty_json().expect("a document with string keys") + "\n");

fn document() -> OpenApi {
    let mut paths = Paths::new();
    let mut components = Components::new();
    for route in ROUTES {
        for (method, offered) in [(HttpMethod::Get, route.has_get()), (HttpMethod::Post, true)] {
            if offered {
                let operation = operation(route, method == HttpMethod::Post, &mut components);
                paths.add_path_operation(route.path, vec![method], operation);
            }
        }
    }
    for (path, id, summary, media_type) in SERVICE_ROUTES {
        let body = of_type(if media_type == Format::Json.media_type() { Type::Object } else { Type::String });
        let response =
            ResponseBuilder::new().description("Success.").content(media_type, Content::new(Some(body)));
        let operation = OperationBuilder::new()
            .operation_id(Some(id))
            .tag("service")
            .summary(Some(summary))
            .response("200", response);
        paths.add_path_operation(path, vec![HttpMethod::Get], operation);
    }
    let license = LicenseBuilder::new()
        .name(env!("CARGO_PKG_LICENSE"))
        .identifier(Some(env!("CARGO_PKG_LICENSE")))
        .build();
    OpenApiBuilder::new()
        .info(
            InfoBuilder::new()
                .title("bachet")
                .version(env!("CARGO_PKG_VERSION"))
                .description(Some(format!("{ABOUT}\n\n{}", DESCRIPTIONS.replace("\r\n", "\n"))))
                .license(Some(license)),
        )
        // Relative to this document, so that it holds under a path prefix too.
        .servers(Some([Server::new(".")]))
        .paths(paths)
        .components(Some(ComponentsBuilder::new().schemas_from_iter(components).build()))
        .build()
}

fn operation(route: &Route, post: bool, components: &mut Components) -> OperationBuilder {
    let example: Value = serde_json::from_str(route.example).expect("an example in JSON");
    let suffix = if post && route.has_get() { "Post" } else { "" };
    let mut operation = OperationBuilder::new()
        .operation_id(Some(format!("{}{suffix}", route.operation)))
        .tag(route.tag)
        .summary(Some(route.summary));

    let json_body = post && route.input != Input::Sheet;
    let (query, body): (Vec<_>, Vec<_>) =
        route.all_fields().partition(|field| !json_body || field.name == FORMAT.name);
    let mut inputs = Inputs { components, formats: route.formats, in_query: true };
    // A query has its position flat.
    for field in query.into_iter().filter(|field| field.name != POSITION.name) {
        operation = operation.parameter(parameter(field, inputs.shape(&field.shape), &example));
    }
    if post {
        inputs.in_query = false;
        let content = |schema: RefOr<Schema>, example: Value| {
            ContentBuilder::new().schema(Some(schema)).example(Some(example)).build()
        };
        let text = |example: &str| content(of_type(Type::String).into(), example.into());
        let mut request = RequestBodyBuilder::new().required(Some(Required::True));
        request = match json_body {
            true => {
                request.content(Format::Json.media_type(), content(inputs.object(body.into_iter()), example))
            }
            false => {
                let form = ObjectBuilder::new().property("file", schema::bytes()).required("file");
                request
                    .content(Format::Csv.media_type(), text(EXAMPLE_SHEET))
                    .content("application/octet-stream", Content::new(Some(schema::bytes())))
                    .content("multipart/form-data", Content::new(Some(form)))
            }
        };
        if route.input == Input::JsonOrSheet {
            let form = ObjectBuilder::new()
                .property("homework", of_type(Type::String))
                .property("file", schema::bytes());
            request = request.content(
                "multipart/form-data",
                Content::new(Some(form.required("homework").required("file"))),
            );
        }
        if route.input == Input::Graph {
            request = request.content(Format::Text.media_type(), text("a -> b\nb -> c\n"));
        }
        operation = operation.request_body(Some(request.build()));
    }
    let operation = if post {
        operation
    } else {
        operation.response(
            "304",
            ResponseBuilder::new().description("It still has the `ETag` in `If-None-Match`."),
        )
    };
    let statuses: &[u16] = if post { &[400, 408, 413, 422, 500, 503] } else { &[400, 422, 500, 503] };
    let operation = operation.response("200", success(route, components));
    statuses.iter().fold(operation, |operation, &status| {
        operation.response(status.to_string(), failure(status, components))
    })
}

fn parameter(field: &Field, schema: RefOr<Schema>, example: &Value) -> Parameter {
    ParameterBuilder::new()
        .name(field.name)
        .parameter_in(ParameterIn::Query)
        .required(if field.required { Required::True } else { Required::False })
        .description(Some(field.about))
        .schema(Some(schema))
        .example(example.get(field.name).map(|example| {
            if matches!(field.shape, Shape::Takes(_)) {
                example.to_string().replace(['[', ']'], "").into()
            } else {
                example.clone()
            }
        }))
        .build()
}

fn success(route: &Route, components: &mut Components) -> ResponseBuilder {
    let about =
        "If the graph method was used: `bachet; hit` if nothing had to be computed, else `bachet; fwd=miss`.";
    let header = HeaderBuilder::new().schema(Some(of_type(Type::String))).description(Some(about)).build();
    let response = ResponseBuilder::new().description("Success.").header("Cache-Status", header);
    route.formats.iter().fold(response, |response, &format| {
        let schema: RefOr<Schema> = match format {
            Format::Json => (route.reply_schema)(components).into(),
            Format::Xlsx => schema::bytes(),
            _ => of_type(Type::String).into(),
        };
        response.content(format.media_type(), Content::new(Some(schema)))
    })
}

fn failure(status: u16, components: &mut Components) -> ResponseBuilder {
    let rows = problem::TABLE.iter().filter(|row| row.1 == status);
    let codes: Vec<String> = rows.map(|(_, _, code, title)| format!("`{code}`: {title}.")).collect();
    let content = Content::new(Some(schema::reply::<Problem>(components)));
    let response = ResponseBuilder::new().description(codes.join(" ")).content(problem::MEDIA_TYPE, content);
    if status != 503 {
        return response;
    }
    response.header(
        "Retry-After",
        HeaderBuilder::new()
            .schema(Some(of_type(Type::Integer)))
            .description(Some("Seconds to wait."))
            .build(),
    )
}
