// EXPECT_THROW and its kin, for a test.cpp on the site, where C++ can catch nothing.
#pragma once

#include <gtest/gtest.h>

#include <typeinfo>

// Calls `run`, and says whether it threw that type, or with null any. machine.cpp defines it.
extern "C" bool nqlabThrows(void (*run)(const void*), const void* context,
                            const std::type_info* type);

template <class Statement>
bool nqlabStatementThrows(const Statement& statement, const std::type_info* type) {
    return nqlabThrows([](const void* self) { (*static_cast<const Statement*>(self))(); },
                       &statement, type);
}

#define NQLAB_TEST_THROW(statement, type, what, fail)     \
    if (nqlabStatementThrows([&] { statement; }, type)) { \
    } else                                                \
        fail("Expected: " #statement " throws " what ".\n  Actual: it does not.")

#undef GTEST_TEST_THROW_
#define GTEST_TEST_THROW_(statement, type, fail) \
    NQLAB_TEST_THROW(statement, &typeid(type), "an exception of type " #type, fail)
#undef GTEST_TEST_ANY_THROW_
#define GTEST_TEST_ANY_THROW_(statement, fail) \
    NQLAB_TEST_THROW(statement, nullptr, "an exception", fail)
