#include "TextEncoding.h"

#include "Spelling.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <iconv.h>

namespace tenon
{
namespace
{

using namespace std::string_view_literals;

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

std::string DeclaredEncoding(std::string_view text)
{
    text = Trim(text);
    const std::size_t end = EqualsIgnoringCase(text.substr(0, 5), "<?xml") ? text.find("?>") : std::string_view::npos;
    if (end == std::string_view::npos)
        return {};
    pugi::xml_document xml;
    xml.load_buffer(text.data(), end + 2, pugi::parse_declaration | pugi::parse_fragment, pugi::encoding_utf8);
    return std::string(Trim(xml.first_child().attribute("encoding").value()));
}

/// Wide text with no byte order mark shows by the zeros beside its first character, a '<' or white space. Else null.
const char* DetectUnmarked(std::string_view bytes)
{
    const std::size_t first = bytes.substr(0, 4).find_first_not_of('\0');
    if (bytes.size() < 4 || first == std::string_view::npos ||
        "< \t\r\n"sv.find(bytes[first]) == std::string_view::npos)
        return nullptr;
    if (first > 0)
        return first == 1 ? "UTF-16BE" : "UTF-32BE";
    if (bytes[1] != '\0')
        return nullptr;
    return bytes[2] != '\0' ? "UTF-16LE" : "UTF-32LE";
}

/// The name that iconv knows the encoding by; empty for UTF-8.
std::string DetectEncoding(std::string_view bytes)
{
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 5> Signatures{{
        {"\xef\xbb\xbf"sv, ""},
        {"\xff\xfe\0\0"sv, "UTF-32LE"},
        {"\0\0\xfe\xff"sv, "UTF-32BE"},
        {"\xff\xfe"sv, "UTF-16LE"},
        {"\xfe\xff"sv, "UTF-16BE"},
    }};
    for (const auto& [signature, encoding] : Signatures)
        if (bytes.starts_with(signature))
            return std::string(encoding);
    if (const char* wide = DetectUnmarked(bytes))
        return wide;

    std::string declared = DeclaredEncoding(bytes);
    const auto is = [&](std::string_view name) { return EqualsIgnoringCase(declared, name); };
    // A declaration that could be read a byte at a time is not in UTF-16, whatever it says.
    if (is("UTF-8") || is("UTF8") || is("UTF-16") || is("US-ASCII"))
        return {};
    // Windows writes its supersets under these names.
    if (is("ISO-8859-1") || is("latin1"))
        return "Windows-1252";
    if (is("Shift_JIS") || is("Shift-JIS") || is("SJIS"))
        return "CP932";
    if (is("EUC-KR") || is("ks_c_5601-1987"))
        return "CP949";
    return declared;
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
            const bool stopped = iconv(_handle, &input, &inputLeft, &output, &outputLeft) == SIZE_MAX;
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

/// An editor may save a file as UTF-8 and leave its declaration. Text in another encoding is hardly ever valid UTF-8.
void WarnIfUtf8(std::string_view bytes, const std::string& encoding, const std::string& fileName,
                Diagnostics& diagnostics)
{
    const auto* foreign = std::ranges::find_if(bytes, [](unsigned char byte) { return byte > 127; });
    if (foreign != bytes.end() && FindInvalidUtf8(bytes) == std::string_view::npos)
        diagnostics.Warn({fileName, LastLineOf({bytes.begin(), foreign})},
                         fmt::format("the file is declared as {}, but looks like UTF-8; it is read as declared, so if "
                                     "its text comes out garbled, write encoding=\"UTF-8\"",
                                     encoding));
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
    return std::string_view::npos;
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
        if (!converter.IsOpen() || encoding.find('/') != std::string_view::npos)
            return refuse("", fmt::format("the encoding '{}' is unknown; save the file as UTF-8", encoding));
        WarnIfUtf8(*bytes, encoding, fileName, diagnostics);
        std::string converted;
        if (!converter.Convert(*bytes, converted))
            return refuse(converted, fmt::format("this line is not valid {}; save the file as UTF-8", encoding));
        decoded = std::make_shared<const std::string>(std::move(converted));
    }

    const std::string_view text = *decoded;
    const std::size_t at = FindInvalidUtf8(text);
    if (at == std::string_view::npos)
        return decoded;
    return refuse(text.substr(0, at),
                  text[at] == '\0'
                      ? "this line has a NUL byte; the file is damaged, or is not XML"
                      : "this line is not valid UTF-8; save the file as UTF-8, or name its encoding at "
                        "the very top, before any comment, as in <?xml version=\"1.0\" encoding=\"Windows-1252\"?>");
}

} // namespace tenon
