//! The WASM module that the first chart needs. It only translates.

use airtoll_model::evaluate::Method;
use airtoll_model::{catalog, document, scene};

airtoll_boundary::calls! {
    catalog => |()| Ok(catalog::catalog()),
    openDocument => |json| document::open(&json),
    readScene => |request| scene::read_scene(&request),
    admitEdit => |edit| scene::locks::admit_edit(&edit),
    plotScene => |request| scene::plot(&request, Method::EQUATIONS),
}
