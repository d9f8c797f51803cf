#include "Encoding.h"

#include "Aggregates.h"

#include <tenon/core/Error.h>

#include <bit>

namespace tenon::protocol
{
namespace
{

/// Of MessagePack's forms for a value, only the widest is used.
enum class Tag : std::uint8_t
{
    Nil = 0xc0,
    False = 0xc2,
    True = 0xc3,
    Bytes = 0xc6,
    Float = 0xca,
    Double = 0xcb,
    Integer = 0xd3,
    Array = 0xdd
};

template <class T, template <class...> class Template>
constexpr bool IsA = false;
template <template <class...> class Template, class... Arguments>
constexpr bool IsA<Template<Arguments...>, Template> = true;

template <class T>
auto PartsOf(T& value)
{
    if constexpr (requires { value.w; })
        return std::tie(value.x, value.y, value.z, value.w);
    else if constexpr (requires { value.z; })
        return std::tie(value.x, value.y, value.z);
    else if constexpr (requires { value.y; })
        return std::tie(value.x, value.y);
    else if constexpr (requires { std::tuple_size<T>::value; })
        return std::apply([](auto&... parts) { return std::tie(parts...); }, value);
    else
        return TieMembers(value);
}

class Writer
{
public:
    explicit Writer(std::string& bytes) : _bytes(&bytes) {}

    template <class T>
    void Write(const T& value)
    {
        if constexpr (std::is_same_v<T, bool>)
            Put(value ? Tag::True : Tag::False, 0, 0);
        else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
            Put(Tag::Integer, static_cast<std::uint64_t>(value), 8);
        else
        {
            const auto parts = PartsOf(value);
            Put(Tag::Array, std::tuple_size_v<decltype(parts)>, 4);
            std::apply([&](const auto&... part) { (this->Write(part), ...); }, parts);
        }
    }

    void Write(float value) { Put(Tag::Float, std::bit_cast<std::uint32_t>(value), 4); }
    void Write(double value) { Put(Tag::Double, std::bit_cast<std::uint64_t>(value), 8); }

    void Write(const std::string& text)
    {
        Put(Tag::Bytes, text.size(), 4);
        _bytes->reserve(_bytes->size() + text.size() + 64);
        *_bytes += text;
    }

    template <class T>
    void Write(const std::optional<T>& value)
    {
        value ? Write(*value) : Put(Tag::Nil, 0, 0);
    }

    template <class... Kinds>
    void Write(const std::variant<Kinds...>& value)
    {
        Put(Tag::Array, 2, 4);
        Write(value.index());
        std::visit([this](const auto& held) { this->Write(held); }, value);
    }

    template <class List>
        requires IsA<List, std::vector> || IsA<List, std::map>
    void Write(const List& list)
    {
        Put(Tag::Array, list.size(), 4);
        for (const auto& item : list)
            Write(item);
    }

private:
    void Put(Tag tag, std::uint64_t number, unsigned size)
    {
        _bytes->push_back(static_cast<char>(tag));
        while (size-- > 0)
            _bytes->push_back(static_cast<char>(number >> (8 * size)));
    }

    std::string* _bytes;
};

class Reader
{
public:
    explicit Reader(std::string_view bytes) : _left(bytes) {}

    template <class T>
    void ReadWhole(T& value)
    {
        Read(value);
        Require(_left.empty());
    }

private:
    static constexpr int MaxDepth = 64;

    static void Require(bool isSound)
    {
        if (!isSound)
            throw Error("a message is damaged");
    }

    bool Skip(Tag tag)
    {
        const bool isNext = _left.starts_with(static_cast<char>(tag));
        _left.remove_prefix(isNext ? 1 : 0);
        return isNext;
    }

    std::string_view TakeBytes(std::size_t size)
    {
        Require(size <= _left.size());
        return std::exchange(_left, _left.substr(size)).substr(0, size);
    }

    std::uint64_t Take(Tag tag, std::size_t size)
    {
        Require(Skip(tag));
        std::uint64_t number = 0;
        for (const char byte : TakeBytes(size))
            number = number << 8U | static_cast<std::uint8_t>(byte);
        return number;
    }

    template <class T>
    void Read(T& value)
    {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
            value = static_cast<T>(Take(Tag::Integer, 8));
        else
        {
            const auto parts = PartsOf(value);
            Require(Take(Tag::Array, 4) == std::tuple_size_v<decltype(parts)>);
            std::apply([&](auto&... part) { (this->Read(part), ...); }, parts);
        }
    }

    void Read(bool& value)
    {
        value = Skip(Tag::True);
        Require(value || Skip(Tag::False));
    }

    void Read(float& value) { value = std::bit_cast<float>(static_cast<std::uint32_t>(Take(Tag::Float, 4))); }
    void Read(double& value) { value = std::bit_cast<double>(Take(Tag::Double, 8)); }
    void Read(std::string& text) { text = TakeBytes(Take(Tag::Bytes, 4)); }

    template <class T>
    void Read(std::optional<T>& value)
    {
        if (!Skip(Tag::Nil))
            Read(value.emplace());
    }

    template <class... Kinds>
    void Read(std::variant<Kinds...>& value)
    {
        Require(Take(Tag::Array, 4) == 2);
        std::uint64_t index = Take(Tag::Integer, 8);
        Require(((index-- == 0 && (Read(value.template emplace<Kinds>()), true)) || ...));
    }

    /// It grows by what is really there, and never by what the count claims.
    template <class T>
    void Read(std::vector<T>& list)
    {
        Require(++_depth < MaxDepth);
        for (std::uint64_t count = Take(Tag::Array, 4); count > 0; --count)
            Read(list.emplace_back());
        --_depth;
    }

    template <class Key, class Value>
    void Read(std::map<Key, Value>& map)
    {
        std::vector<std::pair<Key, Value>> entries;
        Read(entries);
        map.insert(std::move_iterator(entries.begin()), std::move_iterator(entries.end()));
    }

    std::string_view _left;
    int _depth = 0;
};

} // namespace

void Encode(const ToHost& message, std::string& bytes)
{
    Writer(bytes).Write(message);
}

void Encode(const FromHost& message, std::string& bytes)
{
    Writer(bytes).Write(message);
}

void Decode(std::string_view bytes, ToHost& message)
{
    Reader(bytes).ReadWhole(message);
}

void Decode(std::string_view bytes, FromHost& message)
{
    Reader(bytes).ReadWhole(message);
}

} // namespace tenon::protocol
