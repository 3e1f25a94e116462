# The compiled twin of native.py.

cimport cython
from libc.math cimport floor, sqrt

ctypedef long long Int
ctypedef bint Flag
ctypedef double[::1] Doubles
ctypedef int[::1] Ints

cdef extern from "Python.h":
    """
    /* So that Cython's short cuts for tuples serve Vector2 and Transform2D too. */
    #undef PyTuple_CheckExact
    #define PyTuple_CheckExact PyTuple_Check

    static inline PyObject *sd_new(PyObject *kind, PyObject *items) {
        Py_ssize_t count = PyTuple_GET_SIZE(items);
        PyObject *made = ((PyTypeObject *)kind)->tp_alloc((PyTypeObject *)kind, count);
        if (made == NULL) return NULL;
        while (count--) PyTuple_SET_ITEM(made, count, Py_NewRef(PyTuple_GET_ITEM(items, count)));
    #if PY_VERSION_HEX >= 0x030E0000
        ((PyTupleObject *)made)->ob_hash = -1;
    #endif
        return made;
    }

    static inline double *sd_cells(PyObject *row) {
        Py_buffer view;
        if (PyMemoryView_Check(row)) return (double *)PyMemoryView_GET_BUFFER(row)->buf;
        if (PyObject_GetBuffer(row, &view, PyBUF_WRITABLE) < 0) return NULL;
        double *numbers = (double *)view.buf;
        PyBuffer_Release(&view);  /* The node keeps its own array alive, and never resizes it. */
        return numbers;
    }
    """
    object new "sd_new"(object kind, tuple items)
    double *cells "sd_cells"(object row) except NULL


cdef inline Int whole(double number) noexcept:
    return <Int>floor(number)
