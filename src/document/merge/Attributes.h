#pragma once

#include "Sides.h"

#include <pugixml.hpp>

#include <vector>

namespace tenon::merge
{

struct AttributeRow
{
    const char* name = nullptr;
    /// Null where it is absent.
    Three<const char*> texts;
};

/// Every attribute of any version of an element, in an order that keeps the changes of both branches.
std::vector<AttributeRow> AlignAttributes(const Three<pugi::xml_node>& elements);

} // namespace tenon::merge
