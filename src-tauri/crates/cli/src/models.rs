//! `models`.

use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use panel::view::BuiltInView;
use panel::{DownloadStage, Pack, Panel, megabytes};
use protocol::Result;

use crate::arguments::ModelsCommand;
use crate::terminal::{self, say};

pub async fn run(panel: &Arc<Panel>, command: ModelsCommand) -> Result<()> {
    match command {
        ModelsCommand::Download { no_speech } => {
            for pack in Pack::ALL.into_iter().filter(|&pack| pack != Pack::Speech || !no_speech) {
                download(panel, pack).await?;
            }
        }
        ModelsCommand::List => {
            Pack::ALL.into_iter().for_each(|pack| describe(pack, &panel.pack_view(pack)));
            for nearby in panel.models_nearby().await? {
                say(&format!("{}: --endpoint {} --model {}", nearby.title, nearby.model.endpoint, nearby.model.name));
                nearby.pitfall.iter().for_each(terminal::warn);
            }
        }
        ModelsCommand::Remove => {
            panel.remove_models(Pack::Speech).await?;
            say(&format!("The models are gone from {}.", panel.remove_models(Pack::BuiltIn).await?.stock.folder))
        }
    }
    Ok(())
}

fn describe(pack: Pack, BuiltInView { stock, .. }: &BuiltInView) {
    let state = match stock.bytes - stock.bytes_here {
        _ if stock.is_complete => "downloaded".to_owned(),
        left => format!("{} MB to download", megabytes(left)),
    };
    let name = if pack == Pack::Speech { "speech" } else { protocol::BUILT_IN_MODEL };
    say(&format!("{name}: {} MB in {}, {state}", megabytes(stock.bytes), stock.folder));
    stock.sources.iter().for_each(|source| say(&format!("  {} ({})", source.repository, source.licence)));
}

async fn download(panel: &Arc<Panel>, pack: Pack) -> Result<()> {
    let view = panel.pack_view(pack);
    describe(pack, &view);
    let style = ProgressStyle::with_template("{msg:9} {wide_bar} {decimal_bytes} of {decimal_total_bytes}, {eta} left");
    let bar = ProgressBar::new(view.stock.bytes).with_style(style.expect("the template is fixed"));
    let download = panel.download_models(pack)?;
    while !download.is_finished() {
        let view = panel.pack_view(pack);
        bar.set_position(view.stock.bytes_here);
        bar.set_message(match view.stage {
            Some(DownloadStage::Fetching) => "Fetching",
            Some(DownloadStage::Checking) => "Checking",
            Some(DownloadStage::Preparing) | None => "Preparing",
        });
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    bar.finish_and_clear();
    panel.pack_view(pack).problem.map_or(Ok(()), Err)?;
    let ready = if pack == Pack::Speech {
        "The speech models are ready, and their"
    } else {
        "The built-in model is ready, and its"
    };
    say(&format!("{ready} files match their published checksums."));
    Ok(())
}
