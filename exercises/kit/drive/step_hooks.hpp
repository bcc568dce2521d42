// What a logging copy of the student's code includes: see tutor/replay/logging_copy.hpp. It
// decides which types a replay can show, and how.
#ifndef NQLAB_STEP_HOOKS_HPP
#define NQLAB_STEP_HOOKS_HPP

#include <type_traits>

#include "engine/model/step_logger.hpp"
#include "grid/grid.hpp"

// A container of the standard library, such as a vector.
template <class Type>
concept NqlabList = requires(const Type& list, typename Type::value_type*) {
    list.begin();
};

// A struct or a class of the student's own. The logging copy gives it this function.
template <class Type>
concept NqlabStruct = requires(const Type& value, NqlabText& text) {
    value.nqlabPutMembers(text);
};

template <class Type>
constexpr bool nqlabCanShow() {
    if constexpr (std::is_array_v<Type>) {
        return nqlabCanShow<std::remove_cv_t<std::remove_extent_t<Type>>>();
    } else if constexpr (NqlabList<Type>) {
        return nqlabCanShow<typename Type::value_type>();
    } else {
        return NqlabStruct<Type> || std::is_arithmetic_v<Type> || std::is_enum_v<Type> ||
               std::is_same_v<Type, Location> || std::is_convertible_v<Type*, const GridObject*> ||
               std::is_same_v<Type, const GridObject*>;
    }
}

template <class Type>
void nqlabPut(const Type& value, NqlabText& text);

template <class Type>
void nqlabPutFormatted(const char* format, Type value, NqlabText& text) {
    char words[24];
    __builtin_snprintf(words, sizeof words, format, value);
    text.putWords(words);
}

template <class Element, class Iterator>
void nqlabPutList(Iterator next, Iterator end, NqlabText& text) {
    text.putWords("[");
    for (bool isFirst = true; next != end && !text.isFull(); ++next, isFirst = false) {
        if (!isFirst) text.putWords(", ");
        nqlabPut<Element>(*next, text);
    }
    text.putWords("]");
}

template <class Type>
void nqlabPut(const Type& value, NqlabText& text) {
    if constexpr (std::is_same_v<Type, bool>) {
        text.putWords(value ? "true" : "false");
    } else if constexpr (std::is_same_v<Type, char>) {
        const bool isPlain = value >= ' ' && value <= '~';
        nqlabPutFormatted(isPlain ? "'%c'" : "'\\%o'", static_cast<unsigned char>(value), text);
    } else if constexpr (std::is_floating_point_v<Type>) {
        nqlabPutFormatted("%g", static_cast<double>(value), text);
    } else if constexpr (std::is_unsigned_v<Type>) {
        text.putUnsigned(value);
    } else if constexpr (std::is_integral_v<Type> || std::is_enum_v<Type>) {
        text.putSigned(static_cast<long long>(value));
    } else if constexpr (std::is_same_v<Type, Location>) {
        text.putWords("(");
        text.putSigned(value.row());
        text.putWords(", ");
        text.putSigned(value.col());
        text.putWords(")");
    } else if constexpr (std::is_pointer_v<Type>) {
        text.putWords(value == nullptr ? "nullptr" : "-> ");
        if (value != nullptr) nqlabPut(*value, text);
    } else if constexpr (std::is_array_v<Type>) {
        nqlabPutList<std::remove_extent_t<Type>>(value, value + std::extent_v<Type>, text);
    } else if constexpr (NqlabList<Type>) {
        nqlabPutList<typename Type::value_type>(value.begin(), value.end(), text);
    } else if constexpr (NqlabStruct<Type>) {
        text.putWords("{");
        value.nqlabPutMembers(text);
        text.putWords("}");
    } else {
        text.putWords(value.isQueen() ? "queen at " : "block at ");
        nqlabPut(value.location(), text);
    }
}

template <class Type>
void nqlabPutMember(const char* label, const Type& value, NqlabText& text) {
    if (text.isFull()) return;
    text.putWords(label);
    if constexpr (nqlabCanShow<Type>() && !std::is_pointer_v<Type>) {
        nqlabPut(value, text);
    } else {
        text.putWords("...");
    }
}

template <class Type>
NqlabValue nqlabValue(const volatile Type& variable) {
    if constexpr (nqlabCanShow<Type>()) {
        return {const_cast<const Type*>(&variable), 0, 0,
                [](const NqlabValue& self, NqlabText& text) {
                    nqlabPut(*static_cast<const Type*>(self.address), text);
                },
                std::is_trivial_v<Type>};
    } else {
        return {};
    }
}

// An array is given by its start and its sizes in bytes, which some compilers let the program
// choose.
template <class Type>
NqlabValue nqlabArray(const volatile Type* first, unsigned long long bytes,
                      unsigned long long rowBytes) {
    if constexpr (nqlabCanShow<Type>()) {
        return {const_cast<const Type*>(first), bytes / sizeof(Type), rowBytes / sizeof(Type),
                [](const NqlabValue& self, NqlabText& text) {
                    const auto* start = static_cast<const Type*>(self.address);
                    if (self.rowLength == 0)
                        return nqlabPutList<Type>(start, start + self.count, text);
                    for (unsigned long long at = 0; at < self.count && !text.isFull();
                         at += self.rowLength) {
                        text.putWords(at == 0 ? "[" : ", ");
                        nqlabPutList<Type>(start + at, start + at + self.rowLength, text);
                    }
                    text.putWords("]");
                },
                std::is_trivial_v<Type>};
    } else {
        return {};
    }
}

// Each of these two lives as long as what it stands for.
struct NqlabCallScope {
    int call;
    ~NqlabCallScope() { nqlabLogger()->leave(call); }
};

struct NqlabVariableScope {
    int variable;
    ~NqlabVariableScope() { nqlabLogger()->forget(variable); }
};

// `return NqlabResult<bool>{}, (x);` logs x as the function's type makes it, and returns x itself.
// With void for the type, x is logged as it is. If x is void, this is the ordinary comma.
template <class Returned>
struct NqlabResult {};

template <class Returned, class Type>
Type&& operator,(NqlabResult<Returned> /*marker*/, Type&& result) {
    if constexpr (std::is_void_v<Returned>) {
        nqlabLogger()->returns(nqlabValue(result));
    } else {
        const auto converted = static_cast<Returned>(result);
        nqlabLogger()->returns(nqlabValue(converted));
    }
    return static_cast<Type&&>(result);
}

#endif
