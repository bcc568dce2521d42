// An Emscripten library: what bridge.cpp imports.
/* global mergeInto, LibraryManager, Module */
mergeInto(LibraryManager.library, {
  nqlabSend: function (text, size) {
    Module["onMessage"](text, size);
  },
});
