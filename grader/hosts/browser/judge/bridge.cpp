#include "hosts/browser/judge/bridge.hpp"

#include <utility>

namespace {

std::string mailbox;

}  // namespace

extern "C" {

void nqlabSend(const char* text, std::size_t size);  // in imports.js

// The worker writes its message here.
char* nqlabMailbox(std::size_t size) {
    mailbox.resize(size);
    return mailbox.data();
}

}  // extern "C"

std::string nqlab::takeMessage() {
    return std::exchange(mailbox, {});
}

std::string nqlab::askWorker(const Json& request) {
    const std::string text = request.dump(-1, ' ', false, Json::error_handler_t::replace);
    nqlabSend(text.data(), text.size());
    return takeMessage();
}
