// What a checked copy of the student's code calls: see engine/compile/checked_copy.hpp. This file
// is compiled with that code, so its names have a prefix.
#ifndef NQLAB_MEMORY_CHECKS_HPP
#define NQLAB_MEMORY_CHECKS_HPP

#include <cstddef>
#include <new>
#include <type_traits>

// engine/run/memory.cpp defines and describes these.
extern "C" {
int nqlabFirstByte(const char* name);
void* nqlabSpare(const void* list, long index, long size, std::size_t bytes, const char* name,
                 void (*construct)(void*));
void* nqlabElement(const void* array, std::size_t bytes, std::size_t elementBytes, long index,
                   const char* name);
void nqlabForgetSpares(const void* first, std::size_t bytes);
long nqlabBytesOfBlock(const void* first);
void nqlabWasEmpty(const char* name);
}

// The checks are not the student's work, so they are kept out of its budget.
#if defined(__clang__)
#define NQLAB_UNCOUNTED __attribute__((no_sanitize("coverage")))
#elif __GNUC__ >= 12
#define NQLAB_UNCOUNTED __attribute__((no_sanitize_coverage))
#else
#define NQLAB_UNCOUNTED
#endif

// Fills a variable, or an array of these, that was declared with no value. A struct is then made
// again, which sets only the members that have a value of their own. No one byte makes every
// comparison come out otherwise, so with the junk 2 a number gets what the code compares it with.
template <class Type>
NQLAB_UNCOUNTED void nqlabFill(Type* first, std::size_t bytes, const char* name,
                               long compared = 1) {
    constexpr bool isPlain = std::is_trivially_default_constructible_v<Type>;
    if constexpr (std::is_trivially_destructible_v<Type> &&
                  (isPlain || std::is_aggregate_v<Type>)) {
        void* const place = const_cast<void*>(static_cast<const volatile void*>(first));
        const int byte = nqlabFirstByte(name);
        __builtin_memset(place, byte, bytes);
        if constexpr (std::is_arithmetic_v<Type> || std::is_enum_v<Type>) {
            for (std::size_t at = 0; byte == 2 && at < bytes; at += sizeof(Type))
                new (static_cast<char*>(place) + at) Type(static_cast<Type>(compared));
        }
        for (std::size_t at = 0; !isPlain && at < bytes; at += sizeof(Type))
            new (static_cast<char*>(place) + at) Type;
    }
}

template <class Type>
NQLAB_UNCOUNTED Type nqlabUnset(const char* name) {
    std::remove_const_t<Type> value;
    nqlabFill(&value, sizeof value, name);
    return value;
}

// A container of the standard library whose [ ] takes a position: not a map.
template <class List>
concept NqlabSequence = (
                            requires { typename List::value_type; } ||
                            requires(List list) { list.flip(); }) &&
                        requires(List list) {
    list.size();
}
&&!requires {
    typename List::key_type;
};

// How many indexes are valid, or -1 if that is not known.
template <class List>
NQLAB_UNCOUNTED constexpr long nqlabSizeOf(const List& list) {
    if constexpr (std::is_bounded_array_v<List>) {
        return std::extent_v<List>;
    } else if constexpr (std::is_pointer_v<List>) {
        if (std::is_constant_evaluated()) return -1;
        const long bytes = nqlabBytesOfBlock((const void*)list);
        return bytes < 0 ? -1 : bytes / static_cast<long>(sizeof *list);
    } else if constexpr (NqlabSequence<List>) {
        return static_cast<long>(list.size());
    } else {
        return -1;
    }
}

// list[index]. An index that is out of range is reported, and gets a spare element.
template <class List, class Index>
NQLAB_UNCOUNTED constexpr auto nqlabAt(List&& list, Index index, const char* name)
    -> decltype(static_cast<List&&>(list)[index]) {
    using Plain = std::remove_cvref_t<List>;
    using Result = decltype(static_cast<List&&>(list)[index]);
    constexpr bool hasBounds =
        std::is_array_v<Plain> || std::is_pointer_v<Plain> || NqlabSequence<Plain>;
    if constexpr (hasBounds && (std::is_integral_v<Index> || std::is_enum_v<Index>)) {
        long size = nqlabSizeOf(list);  // if it were const, the compiler might work it out as -1
        const long at = static_cast<long>(index);
        constexpr long terminator = requires {
            list.c_str();
        };  // a string may be read at its size
        if (size >= 0 && (at < 0 || at >= size + terminator)) {
            // A vector<bool> has no element to refer to, so its spare is a small one of its own.
            constexpr bool isOfBits = !std::is_reference_v<Result>;
            using Spare = std::conditional_t<isOfBits, Plain, std::remove_cvref_t<Result>>;
            const void* owner = (const void*)__builtin_addressof(list);
            if constexpr (std::is_pointer_v<Plain>) owner = (const void*)list;
            Spare& spare = *static_cast<Spare*>(
                nqlabSpare(owner, at, size, sizeof(Spare), name, [](void* place) {
                    if constexpr (requires(Plain bits) { bits.flip(); }) {
                        new (place) Spare(2);  // two falses, or the bits 1 and 0
                    } else if constexpr (std::is_default_constructible_v<Spare>) {
                        new (place) Spare();
                    }
                }));
            if constexpr (isOfBits) {
                return spare[0];
            } else {
                return static_cast<Result>(spare);
            }
        }
    }
    return static_cast<List&&>(list)[index];
}

// A container with one element, which is all zeros if it cannot be made.
template <class List>
NQLAB_UNCOUNTED List& nqlabSpareList() {
    using Element = typename List::value_type;
    static List spare;
    alignas(Element) char bytes[sizeof(Element)] = {};
    if constexpr (std::is_default_constructible_v<Element>) new (bytes) Element();
    Element& element = *reinterpret_cast<Element*>(bytes);
    if constexpr (requires { spare.pop(); }) {
        if (spare.empty()) spare.push(static_cast<Element&&>(element));
    } else {
        if (spare.empty()) spare.push_back(static_cast<Element&&>(element));
    }
    return spare;
}

// Stands before .back(), .pop() and the like. An empty container is reported, and gets a spare.
template <class List>
NQLAB_UNCOUNTED constexpr List&& nqlabNotEmpty(List&& list, const char* name) {
    using Plain = std::remove_cvref_t<List>;
    if constexpr (NqlabSequence<Plain>) {
        constexpr bool canGrow = requires(Plain other) {
            other.pop();
        }
        || requires(Plain other) {
            other.pop_back();
        };
        if (list.size() == 0) {
            nqlabWasEmpty(name);
            if constexpr (canGrow && std::is_default_constructible_v<Plain>)
                return static_cast<List&&>(nqlabSpareList<Plain>());
        }
    }
    return static_cast<List&&>(list);
}

#endif
