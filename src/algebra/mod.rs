//! Matrices, convolutions, polynomials and numerical methods.
