//! Trains the built-in model's picker, and measures any model on labelled sentences.

mod fitting;
mod kit;
mod labels;
mod measuring;
mod training;

use std::path::{Path, PathBuf};

use clap::{Parser, Subcommand};
use inference::encoder::Encoder;
use inference::{BuiltIn, ModelFolder};
use models::{ChatModel, ModelChoice, Provider, Service};
use protocol::Backend;

use crate::kit::{Kit, TODAY};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
struct Arguments {
    /// The folder that `reachy-panel models download` filled
    #[arg(long, env = "REACHY_PANEL_MODELS")]
    models: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Rewrite the picker's weights.bin from the kits in training/
    Train,
    /// Count the sentences that get exactly the right calls
    Measure {
        /// tuning or held-out
        set: String,
        /// A chat server to measure in place of the built-in model
        #[arg(long)]
        endpoint: Option<String>,
        /// Print each wrong answer
        #[arg(long)]
        misses: bool,
        /// Fail below this share
        #[arg(long, default_value_t = 0.0)]
        at_least: f64,
    },
}

#[tokio::main]
async fn main() -> Outcome {
    let Arguments { models, command } = Arguments::parse();
    match command {
        Command::Train => {
            let encoder = Encoder::load(&models)?.keeping_readings(&models.join("training.sqlite"));
            let weights = training::train(&encoder, &Kit::all("training")?);
            let file =
                Path::new(env!("CARGO_MANIFEST_DIR")).join("../../src-tauri/crates/inference/src/picker/weights.bin");
            Ok(std::fs::write(file, weights.to_bytes()?)?)
        }
        Command::Measure { set, endpoint, misses, at_least } => {
            let backend: Box<dyn Backend> = match endpoint {
                Some(endpoint) => {
                    let choice = ModelChoice::new(Provider::Custom, &endpoint, "");
                    Box::new(ChatModel::new(Service::new(reqwest::Client::new(), &choice, None)?, &choice).await?)
                }
                None => Box::new(BuiltIn::new(ModelFolder(models))?.on(TODAY)),
            };
            let share = measuring::measure(backend.as_ref(), &Kit::all(&set)?, misses).await?;
            if share < at_least { Err(format!("fewer than {at_least} were right").into()) } else { Ok(()) }
        }
    }
}
