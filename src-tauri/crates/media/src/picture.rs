use std::error::Error;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat};
use nokhwa::Buffer;
use nokhwa::pixel_format::RgbFormat;
use nokhwa::utils::FrameFormat;
use protocol::{Code, Problem, Result};

/// Models scale anything larger down, and charge for it first.
const LONGEST_SIDE: u32 = 1024;
const QUALITY: u8 = 85;

pub(crate) fn to_jpeg(frame: &Buffer) -> Result<Vec<u8>> {
    encode(frame).map_err(|error| Problem::from(Code::CameraFailed).detail(error))
}

fn encode(frame: &Buffer) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut picture = match frame.source_frame_format() {
        FrameFormat::MJPEG => image::load_from_memory_with_format(frame.buffer(), ImageFormat::Jpeg)?,
        _ => DynamicImage::from(frame.decode_image::<RgbFormat>()?),
    };
    if picture.width().max(picture.height()) > LONGEST_SIDE {
        picture = picture.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    let mut jpeg = Vec::new();
    picture.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, QUALITY))?;
    Ok(jpeg)
}

#[cfg(test)]
mod tests {
    use nokhwa::utils::Resolution;

    use super::*;

    #[test]
    fn raw_and_compressed_frames_become_a_small_jpeg_of_the_same_colour() {
        let red_yuyv = [81, 90, 81, 240].repeat(2048 * 16 / 2);
        let jpeg = to_jpeg(&Buffer::new(Resolution::new(2048, 16), &red_yuyv, FrameFormat::YUYV)).unwrap();
        let again = to_jpeg(&Buffer::new(Resolution::new(1024, 8), &jpeg, FrameFormat::MJPEG)).unwrap();
        let picture = image::load_from_memory(&again).unwrap().into_rgb8();
        let [red, green, blue] = picture.get_pixel(500, 4).0;
        assert_eq!(picture.dimensions(), (1024, 8));
        assert!(red > 220 && green < 30 && blue < 30, "{red} {green} {blue}");
    }

    #[test]
    fn a_torn_frame_is_an_error() {
        let torn = Buffer::new(Resolution::new(8, 8), &[0xff, 0xd8, 0], FrameFormat::MJPEG);
        assert_eq!(to_jpeg(&torn).unwrap_err().code, Code::CameraFailed);
    }
}
