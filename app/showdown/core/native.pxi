# The compiled twin of native.py.

cimport cython
from libc.math cimport sqrt

ctypedef long long Int
ctypedef bint Flag
ctypedef double[::1] Doubles
ctypedef int[::1] Ints
