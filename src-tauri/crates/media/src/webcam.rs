use nokhwa::utils::{ApiBackend, FrameFormat, RequestedFormat, RequestedFormatType};
use nokhwa::{Buffer, Camera, NokhwaError};
use protocol::{Code, Problem, Result};

const READABLE: [FrameFormat; 4] = [FrameFormat::MJPEG, FrameFormat::YUYV, FrameFormat::NV12, FrameFormat::RAWRGB];
/// The first frames are dark, while the camera finds its exposure.
const WARM_UP_FRAMES: usize = 8;

/// One frame from the first camera that gives one. Blocks.
pub(crate) fn capture() -> Result<Buffer> {
    // On macOS this is what asks for the person's permission.
    nokhwa::nokhwa_initialize(|_| ());
    let mut cameras = nokhwa::query(ApiBackend::Auto).unwrap_or_default();
    cameras.sort_by_key(|camera| camera.index().to_string());
    let mut problem = Problem::from(Code::CameraMissing);
    for camera in cameras {
        let format = RequestedFormat::with_formats(RequestedFormatType::AbsoluteHighestFrameRate, &READABLE);
        match Camera::new(camera.index().clone(), format).and_then(settled_frame) {
            Ok(frame) => return Ok(frame),
            Err(error) => problem = Problem::from(Code::CameraFailed).detail(error),
        }
    }
    Err(problem)
}

fn settled_frame(mut camera: Camera) -> Result<Buffer, NokhwaError> {
    camera.open_stream()?;
    (0..WARM_UP_FRAMES).try_for_each(|_| camera.frame().map(drop))?;
    camera.frame()
}
