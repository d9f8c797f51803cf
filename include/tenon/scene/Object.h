#pragma once

#include <tenon/core/ObjectId.h>

namespace tenon
{

/// Anything with an identity. The World owns every object: `Destroy` one, and never `delete` or copy it.
class Object
{
public:
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;

    /// The id from the scene file, or one from the World's repeatable sequence.
    ObjectId GetId() const { return ReadObjectId(); }
    /// A component goes by its object's name.
    const std::string& GetName() const { return ReadObjectName(); }

protected:
    Object() = default;
    virtual ~Object() = default;

private:
    // The public pair is not virtual, so that a script may have a GetId or GetName of its own.
    virtual ObjectId ReadObjectId() const = 0;
    virtual const std::string& ReadObjectName() const = 0;
};

} // namespace tenon
