#include <gtest/gtest.h>

#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/repair/variants.hpp"

namespace {

using namespace nqlab;

Submission withBody(const std::string& body) {
    return {.source = "bool NQueens::placeQueen(int row) {\n" + body + "\n}\n",
            .header = "class NQueens { int numQueens(); };"};
}

// The first of the edits that turns one function body into the other, apart from spacing.
std::optional<Edit> editThatFixes(const Edits& edits, const std::string& wrong,
                                  const std::string& right) {
    for (const Edit& edit : edits) {
        const std::string edited = applyEdit(withBody(wrong), edit).source;
        if (withoutBlanks(edited) == withoutBlanks(withBody(right).source)) return edit;
    }
    return std::nullopt;
}

TEST(LogicEdits, UndoTheUsualSlips) {
    const struct {
        std::string wrong, right;
        Likelihood likelihood;
        Fault fault;
    } rows[] = {
        {"return row < 8;", "return row <= 8;", Likelihood::likely, Fault::typing},
        {"return placeQueen(row++);", "return placeQueen(row + 1);", Likelihood::likely,
         Fault::typing},
        {"int col = 1; return col;", "int col = 0; return col;", Likelihood::likely, Fault::typing},
        {"int col = 0; return f(col, row);", "int col = 0; return f(row, col);", Likelihood::likely,
         Fault::typing},
        {"if (f()); g(); return h();", "if (f()) g(); return h();", Likelihood::veryLikely,
         Fault::typing},
        {"placeQueen(row); return false;", "{ if (placeQueen(row)) return true; } return false;",
         Likelihood::possible, Fault::idea},
        {"return f() - g() == row;", "return abs(f() - g()) == row;", Likelihood::possible,
         Fault::idea},
        {"return abs(row) - f() == 1;", "return abs(row - f()) == 1;", Likelihood::likely,
         Fault::typing},
        {"int m = row / f(); return m;", "double m = row * 1.0 / f(); return m;",
         Likelihood::veryLikely, Fault::idea},
        {"addQueen(a); f();", "addQueen(a); f(); removeQueen(a);", Likelihood::likely,
         Fault::missingCode},
        {"int r = row; while (f()) r--; while (g(r)) r--;",
         "int r = row; while (f()) r--; { r = row; while (g(r)) r--; }", Likelihood::likely,
         Fault::missingCode},
        {"struct P { int r, c; } p{}; return p.r;", "struct P { int r, c; } p{}; return p.c;",
         Likelihood::possible, Fault::typing},
        {"return f().first;", "return f().second;", Likelihood::possible, Fault::typing},
        {"col = 0; return f(col);", "auto col = 0; return f(col);", Likelihood::likely,
         Fault::idea},
        {"bool done = f(); removeQueen(a);", "bool done = f(); if (!done) removeQueen(a);",
         Likelihood::unlikely, Fault::idea},
        {"f(); g(); return h();", "g(); f(); return h();", Likelihood::unlikely, Fault::idea}};
    for (const auto& row : rows) {
        const auto edit = editThatFixes(logicEdits(withBody(row.wrong), {}), row.wrong, row.right);
        ASSERT_TRUE(edit) << row.wrong;
        EXPECT_EQ(edit->likelihood, row.likelihood) << row.wrong;
        EXPECT_EQ(edit->fault, row.fault) << row.wrong;
        EXPECT_EQ(edit->cause, "") << row.wrong;
        EXPECT_EQ(edit->place.line, 2) << row.wrong;
    }
}

TEST(LogicEdits, TypingChangesNothingThatIsCalledReturnedOrUndone) {
    const struct {
        std::string wrong, right;
        Fault fault;
    } rows[] = {
        {"return row < 8;", "return row <= 8;", Fault::typing},
        {"if (f())\n  g();\n  return h();\nk();", "if (f()) { g(); return h(); } k();",
         Fault::typing},
        {"if (f()) g(); return h(); k();", "if (f()) { g(); return h(); } k();", Fault::typing},
        {"int col = f(); return row;", "int col = f(); return col;", Fault::typing},
        {"bool a = f(), b = g(); return a;", "bool a = f(), b = g(); return b;", Fault::idea},
        {"return true;", "return false;", Fault::idea},
        {"return !f();", "return f();", Fault::idea},
        {"addQueen(a);", "removeQueen(a);", Fault::idea},
        {"placeQueen(row);", "return placeQueen(row);", Fault::idea},
        {"addQueen(a); f();", "addQueen(a); f(); removeQueen(a);", Fault::missingCode}};
    for (const auto& row : rows) {
        const auto edit = editThatFixes(logicEdits(withBody(row.wrong), {}), row.wrong, row.right);
        EXPECT_EQ(edit.value().fault, row.fault) << row.wrong;
    }
}

TEST(LogicEdits, LeaveOutWhatCouldNotCompile) {
    for (const auto& [body, edited] :
         {std::pair{"return false;", "break;"},
          {"std::vector<int> cols; return f(cols);", "std::vector<=int> cols; return f(cols);"},
          {"if (f() == row) g(); return h();", "if (f() = row) g(); return h();"},
          {"add(Piece(), row); return h();", "add(row, Piece()); return h();"},
          {"int col = 0; f(col); return h();", "f(col); int col = 0; return h();"}}) {
        EXPECT_FALSE(editThatFixes(logicEdits(withBody(body), {}), body, edited)) << edited;
    }
    const std::string loop = "while (f()) { return false; } return h();";
    EXPECT_TRUE(
        editThatFixes(logicEdits(withBody(loop), {}), loop, "while (f()) { break; } return h();"));
}

TEST(LogicEdits, StartAtTheSuspectLine) {
    const Submission work = withBody("if (row < 1) f();\nif (row < 2) g();\nreturn row;");
    for (const int line : {2, 3})
        EXPECT_EQ(
            logicEdits(work, {.place = {"nqueens.cpp", line, "placeQueen"}}).front().place.line,
            line);
}

TEST(LogicEdits, LeaveMainAlone) {
    EXPECT_TRUE(logicEdits({.source = "int main() { return 1 < 2; }", .header = ""}, {}).empty());
}

TEST(SyntaxEdits, FixWhatTheCompilerPointsAtAndSayWhy) {
    const struct {
        std::string wrong, pointedAt, message, right, cause;
    } rows[] = {{"f()\nreturn row;", "return", "expected ';' before 'return'", "f(); return row;",
                 "a ; is missing"},
                {"if (f(row) return row;", "return", "expected ')' before 'return'",
                 "if (f(row)) return row;", "a ) is missing"},
                {"return numqueens();", "numqueens",
                 "'numqueens' was not declared in this scope; did you mean 'numQueens'?",
                 "return numQueens();", "numQueens"},
                {"for (row = 0, b = 1;;) f(b);", "b", "'b' was not declared in this scope",
                 "int b = 0; for (row = 0, b = 1;;) f(b);", "b needs a type"},
                {"return Math.abs(row);", "Math", "'Math' was not declared in this scope",
                 "return std::abs(row);", "Math"}};
    for (const auto& row : rows) {
        const Submission work = withBody(row.wrong);
        const StudentCode files(work);
        Cursor at = files.source[0];
        while (!at.is(row.pointedAt)) ++at;
        const Edits edits = syntaxEdits({files, at, row.message});
        const auto edit = editThatFixes(edits, row.wrong, row.right);
        ASSERT_TRUE(edit) << row.wrong;
        EXPECT_PRED2(contains, edit->cause, row.cause);
        for (const Edit& each : edits) EXPECT_NE(each.cause, "") << row.wrong;
    }
}

TEST(SyntaxEdits, DropTheShorterOfTwoDefinitionsAndNoOverload) {
    const std::string overload = "int f() {}\n";
    const std::string longer = "int f(int a) { return a + 1; }\n";
    const Submission work{.source = overload + "int f(int) { return 0; }\n" + longer, .header = ""};
    const StudentCode files(work);
    const Edits edits =
        syntaxEdits({files, files.source.functions.back().head, "redefinition of 'int f(int)'"});
    ASSERT_PRED2(contains, edits.at(0).cause, "defined here and in another place");
    EXPECT_EQ(applyEdit(work, edits[0]).source, overload + "\n" + longer);
}

TEST(Edit, IsDescribedByItsLinesBeforeAndAfter) {
    const std::string wrong = "f();\n  return row < 8;";
    const Submission work = withBody(wrong);
    const Edit edit = editThatFixes(logicEdits(work, {}), wrong, "f(); return row <= 8;").value();
    EXPECT_EQ(describeChange(work, edit), "return row < 8;  =>  return row <= 8;");
}

TEST(LogicEdits, AreTheSameBesideDirectivesAndPrints) {
    const auto count = [](const std::string& extra) {
        return logicEdits(withBody(extra + "if (row < 8) f(row);\nreturn false;"), {}).size();
    };
    EXPECT_GT(count(""), 5U);
    EXPECT_EQ(count("#ifdef DEBUG\nif (row > 1) { g();\n#endif\n"), count(""));
    EXPECT_EQ(count("std::cout << row + 1 << std::endl;\n"), count(""));
}

TEST(Variants, GiveEachEditALineAndANumber) {
    const Submission work = withBody("if (row < 8) // a comment\n    f(row);\nreturn false;");
    const Edits edits = logicEdits(work, {});
    const std::string all = variantsOf(work, edits).source;
    ASSERT_GT(edits.size(), 5U);
    for (std::size_t edit = 0; edit < edits.size(); edit++) {
        EXPECT_PRED2(contains, all,
                     "#line " + std::to_string(firstVariantLine + edit) +
                         "\nif (nqlabVariant == " + std::to_string(edit + 1) + ")");
    }
}

}  // namespace
