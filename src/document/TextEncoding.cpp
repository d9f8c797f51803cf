#include "TextEncoding.h"

#include "Spelling.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <iconv.h>

namespace tenon
{
namespace
{

using namespace std::string_view_literals;

constexpr std::size_t NotFound = std::string_view::npos;

/// Zero if `text` does not start with a well-formed character other than NUL.
std::size_t Utf8Length(std::string_view text)
{
    const auto byteAt = [&](std::size_t i) { return i < text.size() ? static_cast<unsigned char>(text[i]) : 0U; };
    const unsigned lead = byteAt(0);
    if (lead < 0x80)
        return lead != 0 ? 1 : 0;
    if (lead < 0xc2 || lead > 0xf4)
        return 0;
    // The second byte's range rules out overlong forms, surrogates and code points past U+10FFFF.
    const unsigned second = byteAt(1);
    if ((lead == 0xe0 && second < 0xa0) || (lead == 0xed && second > 0x9f) || (lead == 0xf0 && second < 0x90) ||
        (lead == 0xf4 && second > 0x8f))
        return 0;
    const std::size_t length = 2U + (lead >= 0xe0 ? 1U : 0U) + (lead >= 0xf0 ? 1U : 0U);
    for (std::size_t i = 1; i < length; ++i)
        if ((byteAt(i) & 0xc0U) != 0x80)
            return 0;
    return length;
}

std::string_view DeclaredEncoding(std::string_view text)
{
    text = Trim(text);
    if (!text.starts_with("<?xml "))
        return {};
    const std::string_view declaration = text.substr(0, text.find("?>"));
    const std::size_t open = declaration.find_first_of("\"'", declaration.find("encoding"));
    if (open == NotFound)
        return {};
    return Trim(declaration.substr(open + 1, declaration.find(declaration[open], open + 1) - open - 1));
}

/// The name that iconv knows the encoding by; empty for UTF-8.
std::string DetectEncoding(std::string_view bytes)
{
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 7> Signatures{{
        {"\xef\xbb\xbf"sv, ""},
        {"\xff\xfe\0\0"sv, "UTF-32LE"},
        {"\0\0\xfe\xff"sv, "UTF-32BE"},
        {"\xff\xfe"sv, "UTF-16LE"},
        {"\xfe\xff"sv, "UTF-16BE"},
        {"<\0"sv, "UTF-16LE"},
        {"\0<"sv, "UTF-16BE"},
    }};
    for (const auto& [signature, encoding] : Signatures)
        if (bytes.starts_with(signature))
            return std::string(encoding);

    const std::string_view declared = DeclaredEncoding(bytes);
    const auto is = [&](std::string_view name) { return EqualsIgnoringCase(declared, name); };
    // A declaration that could be read a byte at a time is not in UTF-16, whatever it says.
    if (is("UTF-8") || is("UTF8") || is("UTF-16") || is("US-ASCII"))
        return {};
    // Windows writes its superset under both of these names.
    if (is("EUC-KR") || is("ks_c_5601-1987"))
        return "CP949";
    return std::string(declared);
}

class Converter
{
public:
    explicit Converter(const std::string& encoding) : _handle(iconv_open("UTF-8", encoding.c_str())) {}
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;

    ~Converter()
    {
        if (IsOpen())
            iconv_close(_handle);
    }

    bool IsOpen() const { return reinterpret_cast<std::intptr_t>(_handle) != -1; }

    /// On failure, `text` ends where the bad bytes begin.
    bool Convert(std::string bytes, std::string& text)
    {
        char* input = bytes.data();
        std::size_t inputLeft = bytes.size();
        std::array<char, 4096> chunk{};
        while (inputLeft > 0)
        {
            char* output = chunk.data();
            std::size_t outputLeft = chunk.size();
            const bool stopped = iconv(_handle, &input, &inputLeft, &output, &outputLeft) == NotFound;
            const bool failed = stopped && errno != E2BIG;
            text.append(chunk.data(), output);
            if (failed)
                return false;
        }
        return true;
    }

private:
    iconv_t _handle;
};

std::size_t LastLineOf(std::string_view text)
{
    return 1 + static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

} // namespace

std::size_t FindInvalidUtf8(std::string_view text)
{
    std::array<std::uint64_t, 4> words{};
    std::size_t at = 0;
    while (at < text.size())
    {
        if (text.size() - at >= sizeof words)
        {
            __builtin_prefetch(text.data() + at + 2048);
            std::memcpy(words.data(), text.data() + at, sizeof words);
            // Taking one from each byte sets the top bit of a NUL.
            std::uint64_t bits = 0;
            for (const std::uint64_t word : words)
                bits |= word | (word - 0x0101010101010101ULL);
            if ((bits & 0x8080808080808080ULL) == 0)
            {
                at += sizeof words;
                continue;
            }
        }
        const std::size_t length = Utf8Length(text.substr(at));
        if (length == 0)
            return at;
        at += length;
    }
    return NotFound;
}

std::shared_ptr<const std::string> DecodeXmlText(const std::shared_ptr<const std::string>& bytes,
                                                 const std::string& fileName, Diagnostics& diagnostics)
{
    const auto refuse = [&](std::string_view goodText, std::string message)
    {
        diagnostics.Error({fileName, LastLineOf(goodText)}, std::move(message));
        return nullptr;
    };

    std::shared_ptr<const std::string> decoded = bytes;
    if (const std::string encoding = DetectEncoding(*bytes); !encoding.empty())
    {
        Converter converter(encoding);
        // After a slash come iconv's options, one of which drops bad bytes in silence.
        if (!converter.IsOpen() || encoding.find('/') != NotFound)
            return refuse("", fmt::format("the encoding '{}' is unknown; save the file as UTF-8", encoding));
        std::string converted;
        if (!converter.Convert(*bytes, converted))
            return refuse(converted, fmt::format("this line is not valid {}; save the file as UTF-8", encoding));
        decoded = std::make_shared<const std::string>(std::move(converted));
    }

    const std::string_view text = *decoded;
    const std::size_t at = FindInvalidUtf8(text);
    if (at == NotFound)
        return decoded;
    return refuse(text.substr(0, at),
                  text[at] == '\0' ? "this line has a NUL byte; the file is damaged, or is not XML"
                                   : "this line is not valid UTF-8; save the file as UTF-8, or name its encoding at "
                                     "the top, as in <?xml version=\"1.0\" encoding=\"Windows-1252\"?>");
}

} // namespace tenon
