#include "XmlWriter.h"

#include "Files.h"
#include "Spelling.h"
#include "TextEncoding.h"

#include <tenon/core/Error.h>

#include <utility>

namespace tenon
{
namespace
{

constexpr std::size_t IndentWidth = 4;

std::string WithValidUtf8(std::string text)
{
    std::string_view rest = text;
    std::string mended;
    for (std::size_t bad = FindInvalidUtf8(rest); bad != std::string_view::npos; bad = FindInvalidUtf8(rest))
    {
        mended.append(rest.substr(0, bad)).append("\xef\xbf\xbd");
        rest.remove_prefix(bad + 1);
    }
    if (mended.empty())
        return text;
    return mended.append(rest);
}

class Writer
{
public:
    std::string Write(pugi::xml_node node)
    {
        while (true)
        {
            Open(node);
            if (const pugi::xml_node child = node.first_child(); !child.empty())
            {
                node = child;
                ++_depth;
                continue;
            }
            while (_depth > 0 && node.next_sibling().empty())
            {
                node = node.parent();
                --_depth;
                StartLine();
                _text.append("</").append(node.name()) += '>';
            }
            if (_depth == 0)
                return WithValidUtf8(std::move(_text));
            node = node.next_sibling();
        }
    }

private:
    void StartLine()
    {
        // White space next to text would become part of it.
        if (!std::exchange(_isAfterText, false) && !_text.empty())
            _text.append(1, '\n').append(_depth * IndentWidth, ' ');
    }

    void Open(pugi::xml_node node)
    {
        const pugi::xml_node_type type = node.type();
        if (type == pugi::node_pcdata || type == pugi::node_cdata)
            _isAfterText = true;
        else
            StartLine();

        switch (type)
        {
        case pugi::node_element: AppendTag("<", node, node.first_child().empty() ? "/>" : ">"); break;
        case pugi::node_declaration: AppendTag("<?", node, "?>"); break;
        // Bare white space would be dropped on reading.
        case pugi::node_pcdata: AppendEscaped(node.value(), Trim(node.value()).empty() ? " \t\n" : ""); break;
        case pugi::node_cdata: AppendEnclosed("<![CDATA[", node.value(), "]]>", "]]]]><![CDATA[>"); break;
        case pugi::node_comment: AppendEnclosed("<!--", node.value(), "-->", "- ->"); break;
        case pugi::node_pi:
            _text.append("<?").append(node.name());
            AppendEnclosed(*node.value() != '\0' ? " " : "", node.value(), "?>", "? >");
            break;
        default: break;
        }
    }

    void AppendTag(std::string_view start, pugi::xml_node node, std::string_view end)
    {
        _text.append(start).append(node.name());
        for (pugi::xml_attribute field = node.first_attribute(); !field.empty(); field = field.next_attribute())
        {
            _text.append(1, ' ').append(field.name()).append("=\"");
            AppendEscaped(field.value(), "\"\t\n");
            _text += '"';
        }
        _text += end;
    }

    /// Markup and control characters are always escaped; a quote, space, tab or line break only if it is in `also`.
    void AppendEscaped(std::string_view value, std::string_view also)
    {
        for (const char letter : value)
        {
            const auto code = static_cast<unsigned char>(letter);
            const bool isOptional = letter == '"' || letter == ' ' || letter == '\t' || letter == '\n';
            const bool isEscaped = isOptional ? also.find(letter) != std::string_view::npos
                                              : code < ' ' || letter == '&' || letter == '<' || letter == '>';
            if (!isEscaped)
            {
                _text += letter;
                continue;
            }
            switch (letter)
            {
            case '&': _text += "&amp;"; break;
            case '<': _text += "&lt;"; break;
            case '>': _text += "&gt;"; break;
            case '"': _text += "&quot;"; break;
            default: _text.append("&#").append(std::to_string(code)) += ';';
            }
        }
    }

    /// For what knows no escapes: an `end` inside the value is written as `brokenEnd`.
    void AppendEnclosed(std::string_view start, std::string text, std::string_view end, std::string_view brokenEnd)
    {
        _text += start;
        // First, as an end may form where one is taken out.
        std::erase(text, '\r');
        for (std::string_view value = text; !value.empty();)
        {
            const bool isEnd = value.starts_with(end);
            _text += isEnd ? brokenEnd : value.substr(0, 1);
            value.remove_prefix(isEnd ? end.size() : 1);
        }
        _text += end;
    }

    std::string _text;
    std::size_t _depth = 0;
    bool _isAfterText = false;
};

} // namespace

std::string WriteXml(const pugi::xml_document& document)
{
    std::string text;
    for (const pugi::xml_node node : document.children())
    {
        const std::string more = WriteXmlNode(node);
        if (text.size() + more.size() >= MaxFileSize)
            throw Error("the file would be over the limit of 1 GiB, and would not open again; split it");
        text.reserve(text.size() + more.size() + 1);
        text.append(more) += '\n';
    }
    return text;
}

std::string WriteXmlNode(pugi::xml_node node)
{
    return Writer().Write(node);
}

} // namespace tenon
