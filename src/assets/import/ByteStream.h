#pragma once

#include <tenon/core/Error.h>

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

namespace tenon
{

// A type that is not plain bytes is described once, for both streams, by a `Transfer(stream, value)` beside it.
// The bytes are this machine's own, and are for the cache alone.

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
        if constexpr (std::is_trivially_copyable_v<Value>)
            _bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        else if constexpr (Resizable<Value>)
        {
            std::uint64_t count = value.size();
            Write(count);
            if constexpr (std::is_trivially_copyable_v<typename Value::value_type>)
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

/// Throws an Error if the bytes run out.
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
    void Expect(std::uint64_t size) const
    {
        if (size > _bytes.size())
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
        if constexpr (std::is_trivially_copyable_v<Value>)
            Take(&value, sizeof value);
        else if constexpr (Resizable<Value>)
        {
            std::uint64_t count = 0;
            Read(count);
            Expect(count);
            value.resize(count);
            if constexpr (std::is_trivially_copyable_v<typename Value::value_type>)
                Take(value.data(), count * sizeof value[0]);
            else
                for (auto& item : value)
                    Read(item);
        }
        else
            Transfer(*this, value);
    }

    std::string_view _bytes;
};

} // namespace tenon
