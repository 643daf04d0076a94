//! Realtime services take JPEG, and Gradio sends WebP.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::codecs::jpeg::JpegEncoder;
use protocol::{CallResult, Content};

const JPEG: &str = "image/jpeg";
const LONGEST_SIDE: u32 = 1024;

/// Blocks.
pub(super) fn as_jpeg(mut results: Vec<CallResult>) -> Vec<CallResult> {
    for block in results.iter_mut().flat_map(|result| &mut result.content) {
        if let Content::Image { data, mime_type } = block
            && mime_type != JPEG
        {
            *block = convert(data)
                .unwrap_or_else(|| Content::text("[You cannot see this picture. Say so rather than describe it.]"));
        }
    }
    results
}

fn convert(data: &str) -> Option<Content> {
    let (mut picture, mut jpeg) = (image::load_from_memory(&BASE64_STANDARD.decode(data).ok()?).ok()?, Vec::new());
    if picture.width().max(picture.height()) > LONGEST_SIDE {
        picture = picture.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    JpegEncoder::new(&mut jpeg).encode_image(&picture.into_rgb8()).ok()?;
    Content::media(JPEG, BASE64_STANDARD.encode(jpeg))
}
