// An edit is a small change to a submission, which the search for a slip tries on a copy. This
// offers the edits that undo beginners' slips, and applies them.
#pragma once

#include "engine/model/finding.hpp"
#include "engine/model/student_code.hpp"

namespace nqlab {

// A longer function, or line, is not edited: the edits of one take time and memory that grow with
// the square of its length.
constexpr std::size_t mostTokensToEdit = 3'000;

// How likely it is that an edit restores what the student meant. Edits are tried in this order.
enum class Likelihood : std::uint8_t { certain, veryLikely, likely, possible, unlikely, remote };

// Makes it some steps less likely, which may take it beyond `remote`.
inline Likelihood demoted(Likelihood likelihood, int steps) {
    return static_cast<Likelihood>(static_cast<int>(likelihood) + steps);
}

// What kind of fault an edit mends. Only typing earns credit.
enum class Fault : std::uint8_t {
    typing,       // spelling, punctuation, an off-by-one, a sign or swapped arguments
    idea,         // any other small change, such as to what is called, returned or undone
    missingCode,  // the edit writes a part of the solution
};

struct Edit {
    Likelihood likelihood = {};
    Fault fault = {};
    Place place;                  // the line that the student is sent to if the edit works
    std::vector<int> otherLines;  // of the same file, where the same slip is repeated
    Splices source;
    Splices header;
    // In a beginner's words, what was wrong ("a ; is missing.") or what is changed. An edit of the
    // logic has none, since that would give the answer away.
    std::string cause;
    // It changes the order of statements, or which if, loop or scope they belong to.
    bool regroups = false;
    bool omits = false;  // it leaves broken code out

    bool isAtLeast(Likelihood other) const { return likelihood <= other; }
};

using Edits = std::vector<Edit>;

// The submission must have its header.
Submission applyEdit(Submission submission, const Edit& edit);

// The lines that an edit changes: "old  =>  new".
std::string describeChange(const Submission& submission, const Edit& edit);

// Every edit for code that compiles, likeliest first. If `functions` names any, only those are
// edited. The finding's line orders only edits that are equally likely and earn the same credit,
// since that line can depend on comments and layout, and a mark must not.
Edits logicEdits(const Submission& submission, const Finding& finding,
                 const std::set<std::string>& functions = {});

// For each function that a test.cpp wants and the source has misnamed(), the edit that names it.
Edits nameEdits(const StudentCode& files, const std::vector<std::string>& wanted);

struct CompileError {
    const StudentCode& files;
    Cursor at;  // the token that the compiler points at
    std::string message;

    // The tokens of its line, and up to `earlier` of those before.
    Span line(std::size_t earlier = 0) const;
    // Does the message have any one of these phrases?
    bool says(auto... phrases) const { return (contains(message, phrases) || ...); }
    // Does it quote this word?
    bool names(std::string_view word) const { return says("'" + std::string(word) + "'"); }
};

// The edits that may fix a compiler's first error, likeliest first.
Edits syntaxEdits(const CompileError& error);

// The last resort: leave out the half-typed statement, or else put its function back as given.
Edits omissions(const CompileError& error);

}  // namespace nqlab
