//! A decoded video frame as a JPEG.

use image::codecs::jpeg::JpegEncoder;
use image::{ImageResult, Rgb, RgbImage};
use openh264::formats::YUVSource;

/// Shrinks by the smallest whole factor that fits `widest`, in the same pass as the colours are converted.
pub(super) fn encode(frame: &impl YUVSource, widest: usize, quality: u8) -> ImageResult<Vec<u8>> {
    let (width, height) = frame.dimensions();
    let (y_stride, u_stride, v_stride) = frame.strides();
    let (y, u, v) = (frame.y(), frame.u(), frame.v());
    let step = width.div_ceil(widest).max(1);
    let picture = RgbImage::from_fn((width / step) as u32, (height / step) as u32, |column, row| {
        let (left, top) = (column as usize * step, row as usize * step);
        let block = (top..top + step).flat_map(|line| &y[line * y_stride + left..][..step]);
        let luma = block.map(|&sample| f32::from(sample)).sum::<f32>() / (step * step) as f32;
        rgb(luma, u[top / 2 * u_stride + left / 2], v[top / 2 * v_stride + left / 2])
    });
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, quality).encode_image(&picture)?;
    Ok(jpeg)
}

/// BT.709 with limited range, which the daemon asks of a Wireless's camera. OpenH264's own conversion is BT.601.
fn rgb(y: f32, u: u8, v: u8) -> Rgb<u8> {
    let (y, u, v) = (1.164 * (y - 16.0) + 0.5, f32::from(u) - 128.0, f32::from(v) - 128.0);
    Rgb([(y + 1.793 * v) as u8, (y - 0.213 * u - 0.533 * v) as u8, (y + 2.112 * u) as u8])
}

#[cfg(test)]
mod tests {
    use openh264::formats::YUVBuffer;

    use super::*;

    #[test]
    fn a_frame_keeps_its_colour_and_shape_at_any_size() {
        for (width, widest, size) in [(1280, 640, (640, 12)), (1920, 640, (640, 8)), (642, usize::MAX, (642, 24))] {
            let green = [vec![173; width * 24], vec![42; width * 6], vec![26; width * 6]].concat();
            let jpeg = encode(&YUVBuffer::from_vec(green, width, 24), widest, 85).unwrap();
            let picture = image::load_from_memory(&jpeg).unwrap().into_rgb8();
            let [red, green, blue] = picture.get_pixel(300, 4).0;
            assert_eq!(picture.dimensions(), size);
            assert!(red < 8 && green > 247 && blue < 8, "{red} {green} {blue}");
        }
    }
}
