// Stands in for the small monitor in Windows' settings, and prints its handle.
#include <stdio.h>
#include <windows.h>

int main(void) {
  DWORD style = WS_VISIBLE | WS_CLIPCHILDREN;
  HWND top = CreateWindowA("STATIC", "", style | WS_POPUP, 50, 40, 152, 112, NULL, NULL, NULL, NULL);
  HWND monitor = CreateWindowA("STATIC", "", style | WS_CHILD, 0, 0, 152, 112, top, NULL, NULL, NULL);
  // Without this, Wine 8 shows nothing that any child from another process draws.
  const char *drawable = "__wine_x11_whole_window";
  SetPropA(monitor, drawable, GetPropA(top, drawable));
  printf("%lld\n", (long long)monitor);
  fflush(stdout);
  for (MSG message; GetMessageA(&message, NULL, 0, 0);) DispatchMessageA(&message);
}
