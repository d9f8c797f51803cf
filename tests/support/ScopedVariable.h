#pragma once

#include <cstdlib>
#include <optional>
#include <string>

namespace tenon::test
{

/// Sets an environment variable, or removes it, while it lives.
class ScopedVariable
{
public:
    ScopedVariable(const char* name, const std::optional<std::string>& value) : _name(name)
    {
        if (const char* before = std::getenv(name))
            _before = before;
        Set(value);
    }

    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable() { Set(_before); }

private:
    void Set(const std::optional<std::string>& value) const
    {
        if (value)
            setenv(_name, value->c_str(), 1);
        else
            unsetenv(_name);
    }

    const char* _name;
    std::optional<std::string> _before;
};

} // namespace tenon::test
