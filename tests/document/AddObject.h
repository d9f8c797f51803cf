#pragma once

#include "DocumentEditor.h"

namespace tenon::test
{

/// With a Transform, before the object `before` in the file or else last.
inline ObjectId AddObject(DocumentEditor& editor, const char* name, ObjectId parent = ObjectId::None,
                          ObjectId before = ObjectId::None)
{
    const ObjectId id = RandomId();
    pugi::xml_document xml;
    pugi::xml_node object = xml.append_child("GameObject");
    object.append_attribute("id") = ToString(id).c_str();
    object.append_attribute("name") = name;
    if (parent != ObjectId::None)
        object.append_attribute("parent") = ToString(parent).c_str();
    object.append_child("Transform");
    editor.InsertElements(xml.root(), before);
    return id;
}

} // namespace tenon::test
