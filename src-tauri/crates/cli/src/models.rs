//! `models`.

use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use panel::view::BuiltInView;
use panel::{DownloadStage, Panel, megabytes};
use protocol::Result;

use crate::arguments::ModelsCommand;
use crate::terminal::{self, say};

pub async fn run(panel: &Arc<Panel>, command: ModelsCommand) -> Result<()> {
    match command {
        ModelsCommand::Download => download(panel).await?,
        ModelsCommand::List => {
            describe(&panel.built_in_view());
            for nearby in panel.models_nearby().await? {
                say(&format!("{}: --endpoint {} --model {}", nearby.title, nearby.model.endpoint, nearby.model.name));
                nearby.pitfall.iter().for_each(terminal::warn);
            }
        }
        ModelsCommand::Remove => {
            say(&format!("The built-in model is gone from {}.", panel.remove_models().await?.stock.folder))
        }
    }
    Ok(())
}

fn describe(BuiltInView { stock, .. }: &BuiltInView) {
    let state = match stock.bytes - stock.bytes_here {
        _ if stock.is_complete => "downloaded".to_owned(),
        left => format!("{} MB to download", megabytes(left)),
    };
    say(&format!("builtin: {} MB in {}, {state}", megabytes(stock.bytes), stock.folder));
    stock.sources.iter().for_each(|source| say(&format!("  {} ({})", source.repository, source.licence)));
}

async fn download(panel: &Arc<Panel>) -> Result<()> {
    let view = panel.built_in_view();
    describe(&view);
    let style = ProgressStyle::with_template("{msg:9} {wide_bar} {decimal_bytes} of {decimal_total_bytes}, {eta} left");
    let bar = ProgressBar::new(view.stock.bytes).with_style(style.expect("the template is fixed"));
    let download = panel.download_models()?;
    while !download.is_finished() {
        let view = panel.built_in_view();
        bar.set_position(view.stock.bytes_here);
        bar.set_message(match view.stage {
            Some(DownloadStage::Fetching) => "Fetching",
            Some(DownloadStage::Checking) => "Checking",
            Some(DownloadStage::Preparing) | None => "Preparing",
        });
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    bar.finish_and_clear();
    panel.built_in_view().problem.map_or(Ok(()), Err)?;
    say("The built-in model is ready, and its files match their published checksums.");
    Ok(())
}
