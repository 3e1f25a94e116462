# The compiled twin of native.py.

cimport cython
from libc.math cimport floor, sqrt

ctypedef long long Int
ctypedef bint Flag
ctypedef double[::1] Doubles
ctypedef int[::1] Ints

cdef extern from "native.h":
    object new "sd_new"(object kind, tuple items)
    object pair "sd_pair"(object kind, object x, object y)
    object above "sd_above"(object node)
    double *cells "sd_cells"(object node) except NULL
    void prefetch "sd_prefetch"(list nodes, Py_ssize_t index)
    const bint IS_COMPILED "1"
    int hasten "sd_hasten"(object kind) except -1


cdef inline Int whole(double number) noexcept:
    return <Int>floor(number)
