// Reads an exercise's test.cpp, which is an ordinary GoogleTest file. It is compiled apart from the
// student's code, so each side gets a little generated code that joins it to the other.
// exercises/kit/test_file defines what the test's side uses, and kit/drive/adapter.hpp the
// student's.
#pragma once

#include <set>

#include "engine/syntax/parsed_file.hpp"

namespace nqlab {

// The names of its test suites.
std::set<std::string> suitesIn(const ParsedFile& test);

// The functions that it declares and does not define, which the student is to write.
std::vector<ParsedFunction> wantedBy(const ParsedFile& test);

// The copy of it that is compiled. There each wanted function has a body, which calls the
// student's. `calls` are the members that the student adds to the class.
std::string linkedCopyOf(const ParsedFile& test, const std::vector<std::string>& calls);

// If the student has no function with a wanted name, the one that they seem to mean by it: a member
// of that name, or a misspelling that is no other wanted name. Null if there is none.
const ParsedFunction* misnamed(const ParsedFile& code, const std::string& name,
                               const std::vector<std::string>& wanted);

// Lines for calls.inc that offer the tests the student's functions that have these names.
std::string offersOf(const ParsedFile& code, const std::vector<std::string>& names);

}  // namespace nqlab
