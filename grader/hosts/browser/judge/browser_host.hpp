// The Host for the site. It asks the worker to compile with clang, and to run the result as
// WebAssembly.
#pragma once

#include "engine/score/host.hpp"

namespace nqlab {

class BrowserHost : public Host {
public:
    explicit BrowserHost(std::string givenHeader) : header(std::move(givenHeader)) {}

    const std::string& givenHeader() const override { return header; }
    CompileResult compile(const CompileJob& job) const override;
    bool isSlowWithoutPrelude() const override { return true; }

private:
    std::string header;
};

}  // namespace nqlab
