#pragma once

#include <tenon/core/Error.h>

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <string>
#include <string_view>
#include <type_traits>

namespace tenon
{

// A type that is not plain bytes is described once, for both streams, by a `Transfer(stream, value)` beside it.
// The bytes are in this machine's own layout: they serve the importer, the cache and exported games.

/// Not a constant expression if T has padding, since that cannot be read.
template <class T>
constexpr int SumDefaultBytes()
{
    const auto bytes = std::bit_cast<std::array<unsigned char, sizeof(T)>>(T{});
    return std::accumulate(bytes.begin(), bytes.end(), 0);
}

/// Padding holds whatever was in memory, so that one model would not always give the same bytes.
template <class T>
concept PlainBytes =
    std::is_trivially_copyable_v<T> && requires { typename std::integral_constant<int, SumDefaultBytes<T>()>; };

template <class T>
concept Resizable = requires(T list) { list.resize(0); };

class ByteWriter
{
public:
    template <class... Values>
    void operator()(Values&... values)
    {
        (Write(values), ...);
    }

    std::string Take() { return std::move(_bytes); }

private:
    template <class Value>
    void Write(Value& value)
    {
        if constexpr (PlainBytes<Value>)
            _bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        else if constexpr (Resizable<Value>)
        {
            std::uint64_t count = value.size();
            Write(count);
            if constexpr (PlainBytes<typename Value::value_type>)
                _bytes.append(reinterpret_cast<const char*>(value.data()), count * sizeof value[0]);
            else
                for (auto& item : value)
                    Write(item);
        }
        else
            Transfer(*this, value);
    }

    std::string _bytes;
};

/// Throws an Error if the bytes run out. It takes memory in proportion to them, whatever counts they hold.
class ByteReader
{
public:
    explicit ByteReader(std::string_view bytes) : _bytes(bytes) {}

    template <class... Values>
    void operator()(Values&... values)
    {
        (Read(values), ...);
    }

private:
    void Expect(std::uint64_t count, std::size_t itemSize = 1) const
    {
        if (count > _bytes.size() / itemSize)
            throw Error("its imported form is cut short");
    }

    void Take(void* target, std::size_t size)
    {
        Expect(size);
        if (size > 0)
            std::memcpy(target, _bytes.data(), size);
        _bytes.remove_prefix(size);
    }

    template <class Value>
    void Read(Value& value)
    {
        if constexpr (PlainBytes<Value>)
            Take(&value, sizeof value);
        else if constexpr (Resizable<Value>)
            ReadList(value);
        else
            Transfer(*this, value);
    }

    template <class List>
    void ReadList(List& list)
    {
        std::uint64_t count = 0;
        Read(count);
        list.clear();
        if constexpr (PlainBytes<typename List::value_type>)
        {
            Expect(count, sizeof list[0]);
            list.resize(count);
            Take(list.data(), count * sizeof list[0]);
        }
        else
            while (list.size() < count)
                Read(list.emplace_back());
    }

    std::string_view _bytes;
};

} // namespace tenon
