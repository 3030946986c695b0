//! The check of those parts of a document that the first module leaves unread.

use airtoll_boundary::Problem;
use airtoll_model::document::{Document, Scene};
use airtoll_model::frames::Attack;
use airtoll_model::read;
use airtoll_model::teaching::{Ask, VariantRequest, variants};
use airtoll_papers::Experiment;

airtoll_boundary::calls! {
    checkDeferred => check,
}

fn check(document: Document) -> Result<(), Problem> {
    for (at, scene) in document.scenes.iter().enumerate() {
        check_scene(scene).map_err(|problem| problem.within(&format!("scenes[{at}]")))?;
    }
    document.saved.iter().try_for_each(check_scene).map_err(|problem| problem.within("saved"))?;
    if document.lab.read("lab")?.is_some() {
        variants(&VariantRequest { document, student: String::new() })?;
    }
    Ok(())
}

fn check_scene(scene: &Scene) -> Result<(), Problem> {
    Attack::of(scene)?;
    Ask::of(scene)?;
    if let Some(fields) = scene.experiment.read("experiment")? {
        read::typed::<Experiment>(&fields.into()).map_err(|problem| problem.within("experiment"))?;
    }
    Ok(())
}
