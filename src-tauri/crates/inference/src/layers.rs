//! The pieces of a transformer, over rows of `f32`, and reading them from a safetensors file.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use rten_gemm::{BiasVector, GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};
use rten_simd::SimdOp;
use rten_tensor::NdTensorView;
use rten_vecmath::{Normalize, NormalizeOptions, Sum, SumSquareSub};
use safetensors::tensor::Metadata;

/// Read a tensor at a time, so that the file is never in memory beside its packed copy.
pub struct Tensors {
    path: PathBuf,
    data_start: u64,
    index: Metadata,
}

impl Tensors {
    pub fn open(path: &Path) -> io::Result<Self> {
        let (mut file, mut length) = (File::open(path)?, [0; 8]);
        file.read_exact(&mut length)?;
        let length = u64::from_le_bytes(length);
        let index = serde_json::from_reader(io::BufReader::new(file.take(length)))?;
        Ok(Self { path: path.to_owned(), data_start: 8 + length, index })
    }

    pub fn get(&self, name: &str) -> io::Result<Vec<f32>> {
        let (start, end) = self.index.info(name).ok_or_else(|| io::Error::other(format!("no {name}")))?.data_offsets;
        let (mut file, mut bytes) = (File::open(&self.path)?, vec![0; end - start]);
        file.seek(SeekFrom::Start(self.data_start + start as u64))?;
        file.read_exact(&mut bytes)?;
        Ok(floats(&bytes))
    }

    fn weight_and_bias(&self, name: &str) -> io::Result<(Vec<f32>, Vec<f32>)> {
        Ok((self.get(&format!("{name}.weight"))?, self.get(&format!("{name}.bias"))?))
    }

    pub fn linear(&self, name: &str) -> io::Result<Linear> {
        self.weight_and_bias(name).map(|(weight, bias)| Linear::new(&weight, bias))
    }

    pub fn norm(&self, name: &str) -> io::Result<Norm> {
        self.weight_and_bias(name).map(|(scale, bias)| Norm { scale, bias })
    }
}

pub fn floats(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
}

pub struct Linear {
    weight: PackedBMatrix<f32>,
    bias: Vec<f32>,
}

impl Linear {
    /// `weight` has a row for each output.
    pub fn new(weight: &[f32], bias: Vec<f32>) -> Self {
        let weight = NdTensorView::from_data([bias.len(), weight.len() / bias.len()], weight);
        Self { weight: GemmExecutor::<f32>::new().prepack_b(weight.transposed()), bias }
    }

    pub fn apply(&self, rows: &[f32]) -> Vec<f32> {
        let shape = [rows.len() / self.weight.rows(), self.weight.rows()];
        let mut output = vec![0.0; shape[0] * self.bias.len()];
        let input = GemmInputA::Unpacked(NdTensorView::from_data(shape, rows));
        let options = GemmOptions { bias: Some(BiasVector::Row(&self.bias)), ..GemmOptions::default() };
        GemmExecutor::<f32>::new()
            .gemm(&mut output, input, GemmInputB::Packed(&self.weight), options)
            .expect("both shapes come from the weight's");
        output
    }
}

pub struct Norm {
    scale: Vec<f32>,
    bias: Vec<f32>,
}

impl Norm {
    pub fn apply(&self, rows: &mut [f32]) {
        let width = self.scale.len() as f32;
        for row in rows.chunks_mut(self.scale.len()) {
            let mean = Sum::new(row).dispatch() / width;
            let variance = SumSquareSub::new(row, mean).dispatch() / width;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: (variance + 1e-5).sqrt().recip(),
                element_scale: Some(&self.scale),
                bias: 0.0,
                element_bias: Some(&self.bias),
            };
            Normalize::new_mut(row, options).dispatch();
        }
    }
}

/// Eight running sums, which the compiler turns into vector instructions.
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    sums.iter().sum()
}

pub fn add_scaled(sum: &mut [f32], scale: f32, more: &[f32]) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += scale * more);
}
