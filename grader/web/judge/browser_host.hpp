// The browser's host: the worker compiles with clang, and plays in a WebAssembly instance.
#pragma once

#include "core/report/host.hpp"

namespace nqlab {

class BrowserHost : public Host {
public:
    explicit BrowserHost(std::string givenHeader) : header(std::move(givenHeader)) {}

    [[nodiscard]] const std::string& givenHeader() const override { return header; }
    [[nodiscard]] CompileResult compile(const CompileJob& job) const override;
    [[nodiscard]] bool isSlowWithoutPrelude() const override { return true; }

private:
    std::string header;
};

}  // namespace nqlab
