// Stands in for the OpenGL 1.1 that Windows has when it has no driver.
#include <string.h>

#define EXPORT __declspec(dllexport)
#define CONTEXT ((void *)1)
enum { RENDERER = 0x1F01, VERSION = 0x1F02, DOUBLE_BUFFERED_WINDOW = 0x65 };

EXPORT void *wglCreateContext(void *device) { return CONTEXT; }
EXPORT void *wglGetCurrentContext(void) { return CONTEXT; }
EXPORT void *wglGetCurrentDC(void) { return NULL; }
EXPORT void *wglGetProcAddress(const char *name) { return NULL; }
EXPORT int wglDeleteContext(void *context) { return 1; }
EXPORT int wglMakeCurrent(void *device, void *context) { return 1; }
EXPORT int wglShareLists(void *one, void *other) { return 1; }
EXPORT int wglChoosePixelFormat(void *device, void *format) { return 1; }
EXPORT int wglSetPixelFormat(void *device, int index, void *format) { return 1; }

// The bytes are the size, the version, the flags, and the bits of a pixel and of its three colours.
EXPORT int wglDescribePixelFormat(void *device, int index, unsigned size, void *format) {
  const char described[40] = {[0] = 40, [2] = 1, [4] = DOUBLE_BUFFERED_WINDOW, [9] = 32, [10] = 8, [12] = 8, [14] = 8};
  if (format) memcpy(format, described, sizeof described);
  return 1;
}

EXPORT const char *glGetString(unsigned name) { return name == RENDERER ? "GDI Generic" : name == VERSION ? "1.1.0" : ""; }
EXPORT void glGetIntegerv(unsigned name, int *value) { *value = 0; }
