/* The C behind native.pxi. Each short cut here must give what the plain Python gives, and a test compares the two. */

/* So that Cython's own short cuts for tuples serve Vector2 and Transform2D too. */
#undef PyTuple_CheckExact
#define PyTuple_CheckExact PyTuple_Check

#if PY_VERSION_HEX < 0x030C0000
#include <structmember.h>
#endif

#define SD_ITEMS(tuple) (((PyTupleObject *)(tuple))->ob_item)
#define SD_HOLDS_FLOATS(pair) (PyFloat_CheckExact(SD_ITEMS(pair)[0]) && PyFloat_CheckExact(SD_ITEMS(pair)[1]))
#define SD_NUMBER(pair, index) PyFloat_AS_DOUBLE(SD_ITEMS(pair)[index])

/* Sums of two Python floats, without asking their types for the way. */
#define SD_SUM(name, sign, usual) \
    static inline PyObject *name(PyObject *a, PyObject *b) { \
        if (!(PyFloat_CheckExact(a) && PyFloat_CheckExact(b))) return usual(a, b); \
        return PyFloat_FromDouble(PyFloat_AS_DOUBLE(a) sign PyFloat_AS_DOUBLE(b)); \
    }
SD_SUM(sd_plus, +, PyNumber_Add)
SD_SUM(sd_minus, -, PyNumber_Subtract)
SD_SUM(sd_times, *, PyNumber_Multiply)
#define PyNumber_Add sd_plus
#define PyNumber_Subtract sd_minus
#define PyNumber_Multiply sd_times

/* Making subclasses of tuple. */

static inline PyObject *sd_filled(PyObject *kind, PyObject **items, Py_ssize_t count) {
    PyObject *made = ((PyTypeObject *)kind)->tp_alloc((PyTypeObject *)kind, count);
    if (made == NULL) return NULL;
    for (Py_ssize_t index = 0; index < count; index++) SD_ITEMS(made)[index] = Py_NewRef(items[index]);
#if PY_VERSION_HEX >= 0x030E0000
    ((PyTupleObject *)made)->ob_hash = -1;
#endif
    /* Two floats can be part of no cycle. */
    if (!(count == 2 && SD_HOLDS_FLOATS(made)) && !PyObject_GC_IsTracked(made)) PyObject_GC_Track(made);
    return made;
}

static inline PyObject *sd_new(PyObject *kind, PyObject *items) {
    return sd_filled(kind, SD_ITEMS(items), PyTuple_GET_SIZE(items));
}

static inline PyObject *sd_pair(PyObject *kind, PyObject *x, PyObject *y) {
    PyObject *items[] = {x, y};
    return sd_filled(kind, items, 2);
}

/* A node's slots, read by their offsets once its class is known to have them. */

typedef struct { const char *name; PyObject *member; PyTypeObject *checked; Py_ssize_t offset; } sd_slot;

static PyObject *sd_read(PyObject *node, sd_slot *slot) {
    if (Py_TYPE(node) != slot->checked) {
        PyObject **member = &slot->member;
        if (*member == NULL) {
            PyObject *found = PyObject_GetAttrString((PyObject *)Py_TYPE(node), slot->name);
            if (found == NULL) return NULL;
            if (!Py_IS_TYPE(found, &PyMemberDescr_Type)) return Py_DECREF(found), PyErr_Format(PyExc_TypeError, "not a 2D node");
            *member = found;
        }
        if (!PyObject_TypeCheck(node, PyDescr_TYPE(*member))) return PyErr_Format(PyExc_TypeError, "not a 2D node");
        slot->offset = ((PyMemberDescrObject *)*member)->d_member->offset;
        Py_XSETREF(slot->checked, (PyTypeObject *)Py_NewRef(Py_TYPE(node)));
    }
    PyObject *value = *(PyObject **)((char *)node + slot->offset);
    return value ? value : PyErr_Format(PyExc_AttributeError, "%s is not set; call super().__init__() first", slot->name);
}

static inline PyObject *sd_above(PyObject *node) {
    static sd_slot slot = {"__above__"};
    return Py_XNewRef(sd_read(node, &slot));
}

static inline double *sd_cells(PyObject *node) {
    static sd_slot slot = {"__row__"};
    PyObject *row = sd_read(node, &slot);
    Py_buffer view;
    if (row == NULL) return NULL;
    if (PyMemoryView_Check(row)) return (double *)PyMemoryView_GET_BUFFER(row)->buf;
    if (PyObject_GetBuffer(row, &view, PyBUF_WRITABLE) < 0) return NULL;
    double *numbers = (double *)view.buf;
    PyBuffer_Release(&view); /* The node keeps its own array alive, and never resizes it. */
    return numbers;
}

/* Each step towards a node's data reads only what an earlier call has asked for. */

#if defined(__GNUC__)
#define SD_FETCH(address) __builtin_prefetch(address)
#else
#define SD_FETCH(address) ((void)(address))
#endif

static int sd_fetch_object(PyObject *object, void *unused) {
    SD_FETCH(object);
    SD_FETCH((char *)object + 32);
    return 0;
}

static int sd_fetch_contents(PyObject *object, void *unused) {
    if (PyTuple_Check(object) && Py_SIZE(object) == 2) SD_FETCH(SD_ITEMS(object)[0]), SD_FETCH(SD_ITEMS(object)[1]);
    else if (PyMemoryView_Check(object)) SD_FETCH(PyMemoryView_GET_BUFFER(object)->buf);
    return 0;
}

static inline void sd_prefetch(PyObject *nodes, Py_ssize_t index) {
    if (index + 9 >= PyList_GET_SIZE(nodes)) return;
    PyObject *far = PyList_GET_ITEM(nodes, index + 9), *middle = PyList_GET_ITEM(nodes, index + 4);
    PyObject *near = PyList_GET_ITEM(nodes, index + 2);
    SD_FETCH((char *)far - 32);
    SD_FETCH((char *)far + 32);
#if PY_VERSION_HEX < 0x030C0000
    PyObject *between = PyList_GET_ITEM(nodes, index + 6); /* Its attributes' values are apart from it. */
    if (PyType_HasFeature(Py_TYPE(between), Py_TPFLAGS_MANAGED_DICT)) SD_FETCH(((void **)between)[-4]);
#endif
    Py_TYPE(middle)->tp_traverse(middle, sd_fetch_object, NULL);
    Py_TYPE(near)->tp_traverse(near, sd_fetch_contents, NULL);
}

/* Vector2's allocation and commonest sums, which Cython cannot give to a subclass of tuple. */

static PyTypeObject *sd_vector;
static PyObject *sd_spare[64];
static int sd_spares;

static PyObject *sd_alloc(PyTypeObject *kind, Py_ssize_t count) {
    if (kind != sd_vector || count != 2 || !sd_spares) return PyType_GenericAlloc(kind, count);
    return (PyObject *)PyObject_InitVar((PyVarObject *)sd_spare[--sd_spares], kind, 2);
}

static void sd_dealloc(PyObject *pair) {
    PyTypeObject *kind = Py_TYPE(pair);
    if (kind == sd_vector && Py_SIZE(pair) == 2 && SD_ITEMS(pair)[1] && SD_HOLDS_FLOATS(pair) && sd_spares < 64) {
        PyObject_GC_UnTrack(pair);
        Py_CLEAR(SD_ITEMS(pair)[0]);
        Py_CLEAR(SD_ITEMS(pair)[1]);
        sd_spare[sd_spares++] = pair;
    } else {
        PyTuple_Type.tp_dealloc(pair);
    }
    Py_DECREF(kind);
}

static PyObject *sd_of_doubles(double x, double y) {
    PyObject *across = PyFloat_FromDouble(x), *down = PyFloat_FromDouble(y);
    PyObject *made = across && down ? sd_pair((PyObject *)sd_vector, across, down) : NULL;
    Py_XDECREF(across);
    Py_XDECREF(down);
    return made;
}

#define SD_IS_PLAIN(pair) (Py_IS_TYPE(pair, sd_vector) && Py_SIZE(pair) == 2 && SD_HOLDS_FLOATS(pair))

static PyObject *sd_by_method(PyObject *a, PyObject *b, PyObject *names) {
    int is_left = PyObject_TypeCheck(a, sd_vector);
    return PyObject_CallMethodOneArg(is_left ? a : b, SD_ITEMS(names)[!is_left], is_left ? b : a);
}

static PyObject *sd_add_names, *sd_subtract_names, *sd_multiply_names;

static PyObject *sd_add(PyObject *a, PyObject *b) {
    if (!(SD_IS_PLAIN(a) && SD_IS_PLAIN(b))) return sd_by_method(a, b, sd_add_names);
    return sd_of_doubles(SD_NUMBER(a, 0) + SD_NUMBER(b, 0), SD_NUMBER(a, 1) + SD_NUMBER(b, 1));
}

static PyObject *sd_subtract(PyObject *a, PyObject *b) {
    if (!(SD_IS_PLAIN(a) && SD_IS_PLAIN(b))) return sd_by_method(a, b, sd_subtract_names);
    return sd_of_doubles(SD_NUMBER(a, 0) - SD_NUMBER(b, 0), SD_NUMBER(a, 1) - SD_NUMBER(b, 1));
}

static PyObject *sd_multiply(PyObject *a, PyObject *b) {
    if (!(SD_IS_PLAIN(a) && (PyFloat_CheckExact(b) || PyLong_CheckExact(b)))) return sd_by_method(a, b, sd_multiply_names);
    double factor = PyFloat_CheckExact(b) ? PyFloat_AS_DOUBLE(b) : PyLong_AsDouble(b);
    return factor == -1.0 && PyErr_Occurred() ? NULL : sd_of_doubles(SD_NUMBER(a, 0) * factor, SD_NUMBER(a, 1) * factor);
}

static inline int sd_hasten(PyObject *kind) {
    sd_add_names = Py_BuildValue("ss", "__add__", "__radd__");
    sd_subtract_names = Py_BuildValue("ss", "__sub__", "__rsub__");
    sd_multiply_names = Py_BuildValue("ss", "__mul__", "__rmul__");
    if (!(sd_add_names && sd_subtract_names && sd_multiply_names)) return -1;
    for (int side = 0; side < 2; side++) {
        PyUnicode_InternInPlace(&SD_ITEMS(sd_add_names)[side]);
        PyUnicode_InternInPlace(&SD_ITEMS(sd_subtract_names)[side]);
        PyUnicode_InternInPlace(&SD_ITEMS(sd_multiply_names)[side]);
    }
    sd_vector = (PyTypeObject *)Py_NewRef(kind);
    sd_vector->tp_alloc = sd_alloc;
    sd_vector->tp_dealloc = sd_dealloc;
    sd_vector->tp_as_number->nb_add = sd_add;
    sd_vector->tp_as_number->nb_subtract = sd_subtract;
    sd_vector->tp_as_number->nb_multiply = sd_multiply;
    return 0;
}
